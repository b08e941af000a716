import type { BrowserContext, Page } from 'playwright-core';
import { until } from '../support/until.js';
import { painted } from './visitor.js';

/** Waits for the file that loads when a game begins or is on offer. It reads swipes and saves the game for a later visit. */
export async function playLoaded(page: Page) {
  const url = await until(() =>
    page.evaluate(
      () => performance.getEntriesByType('resource').find(({ name }) => name.includes('in-play'))?.name,
    ),
  );
  await page.evaluate(`import(${JSON.stringify(url)}).then(() => {})`);
  await painted(page);
}

/** Keeps that file from arriving, as a slow network does, until the function that this gives is called. */
export async function holdPlayBack(context: BrowserContext) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/*in-play*', (route) => held.then(() => route.continue()));
  return release;
}
