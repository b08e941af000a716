// A moderator's browser at the server's admin page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { TestContext } from 'node:test';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { openPage } from '../support/pages.js';
import { TOKEN } from './admin-server.js';

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function openAdmin(
  t: TestContext,
  browser: Browser,
  base: string,
  options?: BrowserContextOptions,
) {
  const context = await browser.newContext(options);
  t.after(() => context.close());
  context.setDefaultTimeout(10_000);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  const { page, problems } = await openPage(context, `${base}/scores-admin`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  async function signIn(token = TOKEN) {
    await page.getByLabel('Admin token').fill(token);
    await button('Sign in').click();
  }
  return {
    page,
    context,
    problems,
    requests,
    button,
    signIn,
    dialog: page.getByRole('dialog'),
    names: () => page.locator('li .name').allTextContents(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
  };
}

/** What is on screen passes axe, fits the width, and has targets for a finger. TETRIS_SHOTS keeps a picture. */
export async function audit(page: Page, name: string) {
  const shots = process.env.TETRIS_SHOTS;
  if (shots) await page.screenshot({ path: join(shots, `admin-${name}.png`) });
  // The page's policy would refuse a script tag.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  assert.deepEqual(violations, [], name);
  const { width } = page.viewportSize()!;
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width, name);
  const misfits = await page.locator(':is(button, input, select):visible').evaluateAll(
    (controls, width) =>
      controls
        .filter((control) => {
          const box = control.getBoundingClientRect();
          return Math.min(box.width, box.height) < 44 || box.left < 0 || box.right > width;
        })
        .map((control) => control.outerHTML),
    width,
  );
  assert.deepEqual(misfits, [], name);
}
