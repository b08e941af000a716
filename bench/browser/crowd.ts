import type { Page } from 'playwright-core';
import { median } from '../statistics.js';

const ADDITIONS = 15;

/** Runs in the page. The milliseconds until one more element has rendered and is laid out, for each of several. */
async function addAndRemove({ markup, times }) {
  const task = () => new Promise((done) => setTimeout(done));
  const stage = document.querySelector('main');
  const costs = [];
  for (let time = 0; time < times; time++) {
    await new Promise(requestAnimationFrame);
    await task();
    const start = performance.now();
    stage.innerHTML = markup;
    // Every panel renders in a microtask, and these outlast them.
    for (let turn = 0; turn < 100; turn++) await undefined;
    stage.getBoundingClientRect();
    costs.push(performance.now() - start);
    if (!stage.firstChild.shadowRoot.querySelector('[part]'))
      throw new Error('The element has not rendered.');
    stage.replaceChildren();
  }
  return costs;
}

export async function costOfAdding(page: Page, markup: string): Promise<number> {
  await page.waitForFunction(() => document.querySelector('tetris-game').hasUpdated);
  // tsx wraps named functions in a call that the page lacks.
  await page.evaluate('globalThis.__name = (named) => named');
  return median(await page.evaluate(addAndRemove, { markup, times: ADDITIONS }));
}
