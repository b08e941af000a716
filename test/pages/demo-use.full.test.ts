import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../support/pages.js';
import { auditDemoPage, DEMO_PAGES } from './demo-audit.js';
import { button, DESKTOP, eventually, gameOf, startGame, useVisitor } from './visitor.js';

// The HTML to copy expects the script where the README says to put it.
const visitor = useVisitor({ '/tetris': join(DIST, 'cdn') });

const openDemo = (file: string) =>
  visitor.open(`${visitor.site.origin}/demo/${file}`, {
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });

async function copiedHtml(page) {
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const settingsOf = (page) =>
  page.locator('tetris-game').evaluate(({ service, lang }) => ({ ...service.upcomingSettings, lang }));

test('the landing page loads cleanly and passes axe', () => auditDemoPage(visitor, 'index.html', DESKTOP));

test('every page shows a well or a table, and its markup, with no error', async () => {
  visitor.site.route('/scores', () => Response.json([{ name: 'Ada', score: 1200 }]));
  const { page, problems } = await visitor.open('about:blank');
  for (const file of DEMO_PAGES) {
    await page.goto(`${visitor.site.origin}/demo/${file}`);
    await page.locator('[part~=well], [part~=row]').first().waitFor();
    assert.match(await page.locator('.listing code').first().innerText(), /<tetris-/);
    assert.deepEqual(problems, [], file);
  }
});

test('the landing page offers every rule set, a sprint and the daily game, and the lines to copy follow', async () => {
  const { page } = await openDemo('index.html');
  const category = async () => (await settingsOf(page)).category;
  for (const rules of ['scatter', 'squared', 'arcade', 'modern']) {
    await page.getByRole('radio', { name: rules }).check();
    assert.equal(await category(), rules);
  }
  await startGame(page);
  await page.getByRole('radio', { name: 'Daily game' }).check();
  assert.match(await category(), /^modern;seed=daily:/);
  await page.getByRole('radio', { name: 'Sprint' }).check();
  assert.equal(await category(), 'modern;goal=lines:40');
  assert.equal(
    (await copiedHtml(page)).split('\n')[1],
    '<tetris-game attract rules="modern" goal="lines:40"></tetris-game>',
  );
});

test('each player of the two games moves only their own', async () => {
  const { page } = await openDemo('two-games.html');
  await button(page, 'Start both').click();
  for (const key of ['KeyQ', 'Space', 'Space', 'KeyA', 'KeyS']) await page.keyboard.press(key);
  const games = await Promise.all(['Left', 'Right'].map((player) => gameOf(page, `[player=${player}]`)));
  assert.deepEqual(
    games.map(({ pieces, replay }) => [pieces, replay.count]),
    [
      [1, 3],
      [2, 2],
    ],
  );
});

const TYPED = {
  goal: 'seconds:90',
  seed: '<b>"it’s" & more</b>',
  rows: '24',
  'start-level': '3',
  speed: '1,5',
  queue: 'TIO',
  stack: 'XXXX..XXXX',
  previews: '2',
  keys: 'hold: KeyQ',
  das: '100',
  arr: '0',
  'soft-drop': '20',
  volume: '0.2',
  player: 'Ada',
  storage: 'memory',
  top: '5',
};

test('the playground sets every attribute, and its HTML, pasted into a new page, makes the same game', async () => {
  const { page } = await openDemo('playground.html');
  const usual = await settingsOf(page);
  await page.locator('form [name]').evaluateAll((controls, typed) => {
    for (const control of controls) {
      if (control.type === 'checkbox') control.checked = !control.checked;
      else if (control.options) control.selectedIndex = 1;
      else control.value = typed[control.name];
      control.dispatchEvent(new Event('change', { bubbles: true }));
    }
  }, TYPED);
  const [set, known] = await page
    .locator('tetris-game')
    .evaluate((game) => [game.getAttributeNames(), game.constructor.observedAttributes]);
  assert.deepEqual(set.sort(), [...new Set([...known, 'lang'])].filter((name) => name !== 'id').sort());

  const { page: pasted } = await visitor.open(visitor.site.page(await copiedHtml(page)));
  assert.deepEqual(await settingsOf(pasted), await settingsOf(page));
  assert.equal((await settingsOf(pasted)).seed, TYPED.seed);

  await button(page, 'Reset all').click();
  await page.getByText('<tetris-game></tetris-game>').waitFor();
  assert.deepEqual(await settingsOf(page), usual);
});

test('the playground shows a bad value’s error at its field, until the value is mended', async () => {
  const { page, problems } = await openDemo('playground.html');
  const rows = page.getByLabel('rows', { exact: true });
  const errors = async () => (await page.locator('.error').allInnerTexts()).filter(Boolean);
  await rows.fill('99');
  await rows.press('Enter');
  await page.locator('#rows-error', { hasText: /rows.*99.*20.*40/ }).waitFor();
  assert.equal(await rows.getAttribute('aria-invalid'), 'true');
  await eventually(() => problems.length, 1);
  assert.match(problems.pop(), /rows/);

  await rows.fill('30');
  await rows.press('Enter');
  assert.deepEqual(await errors(), []);
  assert.equal((await settingsOf(page)).rows, 30);
});
