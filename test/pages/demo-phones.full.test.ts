// Every demo page, and every recipe of docs/recipes.md, played with a finger on a phone both ways up.
// TETRIS_SHOTS=DIR keeps a screenshot of each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { SAMPLES } from '../../demo/playground/samples.js';
import { root } from '../../scripts/root.js';
import { DIST, launchChromium, openPage, startSite } from '../support/pages.js';
import { DEMO_PAGES, serveBackEnds, SHOWN, START } from './demo-audit.js';
import { clippedScreens, faultsInView } from './demo-view.js';
import { centreOf, fingersOn } from './fingers.js';
import { eventually, painted, phone } from './visitor.js';

const [site, browser] = await Promise.all([
  startSite({ '/tetris': join(DIST, 'cdn'), '/fruit': join(root, 'demo/fruit') }),
  launchChromium(),
]);
after(() => Promise.all([browser.close(), site.close()]));
serveBackEnds(site);
site.file('/logo.svg', readFileSync(join(root, 'demo/lemon-pop.svg')), { 'content-type': 'image/svg+xml' });

/** One tab serves every test, since a new profile takes longer than most of them. Each page finds it empty. */
async function openPhone(way: string, width: number, height: number) {
  const { page, problems } = await openPage(browser, 'about:blank', phone(width, height));
  page.setDefaultTimeout(20_000);
  // tsx wraps named functions in a call that the page lacks.
  await page.addInitScript('globalThis.__name = (named) => named; if (self === top) localStorage.clear()');
  return { way, page, problems };
}
const phones = [await openPhone('upright', 375, 667), await openPhone('on its side', 667, 375)];
type Phone = (typeof phones)[number];
type Step = (page: Page) => Promise<unknown>;

const EXAMPLE = '.example, [data-subject]';
const PLAYABLE = 'tetris-game:not([self-play]), tetris-match, tetris-puzzle, iframe, tetris-controls';
const LEFT = /^(Left|Links)$/;

/** With an `edge`, the page is first scrolled so that the target is only just on the screen. */
async function tap(page: Page, target: Locator, edge?: 'start' | 'end') {
  if (edge) {
    const { y, height } = await target.boundingBox();
    await page.evaluate(
      (by) => scrollBy(0, by),
      edge === 'start' ? y : y + height - page.viewportSize().height,
    );
  }
  await painted(page);
  await (await fingersOn(page)).tap(await centreOf(target));
}

/** Accepts the terms, or signs in. */
async function fillIn(example: Locator) {
  for (const box of await example.locator('[required][type=checkbox]').all()) await box.tap();
  for (const field of await example.locator('input[required]:not([type])').all()) {
    await field.fill('Ada');
    await field.press('Enter');
    await example.locator('tetris-game[player]').waitFor();
  }
}

const assertInView = (example: Locator, isPlayed: boolean) =>
  eventually(() => faultsInView(example, isPlayed), [], 2000);

async function play(page: Page, example: Locator) {
  const isFramed = (await example.locator('iframe').count()) > 0;
  const game = isFramed ? example.frameLocator('iframe').locator('body') : example;
  const board = game.locator('tetris-board').first();
  const touchButton = (name: RegExp) => game.locator('[part~=touch-pad]').getByRole('button', { name });
  const start = game.locator(START).filter({ visible: true }).first();
  const phase = () => board.evaluate(({ service }) => service.phase);
  async function assertAllInView() {
    if (isFramed) await assertInView(example, false);
    await assertInView(game, true);
  }
  await board.locator('[part~=well]').waitFor();
  assert.deepEqual(await clippedScreens(example), []);
  await fillIn(example);

  // A puzzle starts at a tap on its well, and has no time and no pause.
  const isPuzzle = (await game.locator('tetris-puzzle').count()) > 0;
  await tap(page, isPuzzle ? board : start, 'end');
  await eventually(phase, 'playing');
  await assertAllInView();

  if (!isPuzzle) await eventually(() => board.evaluate(({ service }) => service.state.timeMs > 0), true);
  const column = () => board.evaluate(({ service }) => service.state.piece.bounds.left);
  const from = await column();
  await tap(page, touchButton(LEFT));
  await eventually(column, from - 1);
  if (isPuzzle) return;

  // A reader may also come to the game from below.
  await tap(page, touchButton(/^Pause$/));
  await eventually(phase, 'paused');
  await tap(page, start, 'start');
  await eventually(phase, 'playing');
  await assertAllInView();

  const ownResult = example.locator('[slot=over-screen]:not(slot)');
  if (!(await ownResult.count())) return;
  await board.evaluate(({ service }) => service.stop());
  await ownResult.waitFor();
  assert.deepEqual(await clippedScreens(example), []);
}

async function watch(example: Locator) {
  await example.locator(SHOWN).first().waitFor();
  await example.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  await assertInView(example, false);
}

async function visit(name: string, url: string, { way, page, problems }: Phone, prepare?: Step) {
  await page.goto(url);
  await prepare?.(page);
  const examples = await page.locator(EXAMPLE).all();
  assert.ok(examples.length > 0, `it has no ${EXAMPLE}`);
  for (const [place, example] of examples.entries()) {
    try {
      await ((await example.locator(PLAYABLE).count()) ? play(page, example) : watch(example));
    } finally {
      const folder = process.env.TETRIS_SHOTS;
      if (folder) await page.screenshot({ path: join(folder, `${name} ${place} ${way}.png`) });
    }
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), page.viewportSize().width);
  }
  assert.deepEqual(problems.splice(0), []);
}

function checkOnPhones(name: string, url: string, prepare?: Step) {
  test(`${name} is in view and plays on a phone, both ways up`, async () => {
    const failures = await Promise.all(
      phones.map((one) => visit(name, url, one, prepare).catch((error) => `${one.way}: ${error.message}`)),
    );
    assert.deepEqual(failures.filter(Boolean), []);
  });
}

const demo = (file: string) => `${site.origin}/demo/${file}`;

for (const file of DEMO_PAGES) checkOnPhones(file, demo(file));

for (const sample of Object.keys(SAMPLES).slice(1)) {
  checkOnPhones(`the playground’s ${sample}`, demo('playground.html'), (page) =>
    page.locator(`[name=sample][value=${sample}]`).tap(),
  );
}

const RECIPES = readFileSync(join(root, 'docs/recipes.md'), 'utf8').split(/^## /m);
for (const recipe of RECIPES) {
  const html = recipe
    .match(/(?<=```html\n)[^]*?(?=```)/g)
    ?.join('')
    .replace('https://games.example.com', '');
  if (!html) continue;
  // In the middle of an article, so that the page has to scroll.
  const text = '<p style="height: 90vh">Text</p>';
  // A diagram is read before the game that follows it is played.
  const subject = /<tetris-diagram[^]*<tetris-game/.test(html) ? 'tetris-game' : '';
  checkOnPhones(
    `the recipe “${recipe.split('\n')[0]}”`,
    site.page(
      `<script type="module" src="/tetris/tetris.js"></script>${text}<div class="example" data-subject="${subject}">${html}</div>${text}`,
    ),
  );
}
