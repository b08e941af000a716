import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../support/pages.js';
import { button, DESKTOP, eventually, gameOf, parts, startGame, useVisitor } from './visitor.js';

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

test('a skin on the landing page restyles the game in play, and joins the lines to copy', async () => {
  const { page } = await openDemo('index.html');
  const wellColour = () => parts(page, 'well').evaluate((well) => getComputedStyle(well).backgroundColor);
  await startGame(page);
  await page.getByRole('radio', { name: 'Paper' }).check();
  await eventually(wellColour, 'rgb(255, 250, 240)');
  assert.notEqual((await gameOf(page)).phase, 'menu');
  assert.match(await copiedHtml(page), /skins\/paper\.css[^]*class="paper"/);
});

const TYPED = {
  goal: 'seconds:90',
  seed: '<b>"it’s" & more</b>',
  columns: '8',
  rows: '24',
  'start-level': '3',
  speed: '1,5',
  queue: 'TIO',
  stack: 'XXX..XXX',
  previews: '2',
  keys: 'hold: KeyQ',
  das: '100',
  arr: '0',
  'soft-drop': '20',
  volume: '0.2',
  player: 'Ada',
  storage: 'memory',
  top: '5',
  hide: 'close messages',
  strings: 'title: Blocks',
  'drop-guard': '50',
  period: 'week',
};

test('the playground sets every attribute, and its HTML, pasted into a new page, makes the same game', async () => {
  const { page } = await openDemo('playground.html');
  const usual = await settingsOf(page);
  await page.locator('#attributes [name]').evaluateAll((controls, typed) => {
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
  await page.locator('#rows-error', { hasText: /rows.*99.*4.*40/ }).waitFor();
  assert.equal(await rows.getAttribute('aria-invalid'), 'true');
  await eventually(() => problems.length, 1);
  assert.match(problems.pop(), /rows/);

  await rows.fill('30');
  await rows.press('Enter');
  assert.deepEqual(await errors(), []);
  assert.equal((await settingsOf(page)).rows, 30);
});

test('the playground’s form and the game’s own switches follow each other', async () => {
  const { page } = await openDemo('playground.html');
  const inForm = (name: string) => page.locator(`#${name}-control`);
  await button(page, 'Sound').click();
  await button(page, 'Settings').click();
  await page.getByRole('dialog').getByText('Ghost piece').click();
  await page.keyboard.press('Escape');
  assert.deepEqual([await inForm('sound').isChecked(), await inForm('ghost').isChecked()], [true, false]);

  await inForm('sound').uncheck();
  await inForm('ghost').check();
  const { sound, ghost } = await settingsOf(page);
  assert.deepEqual([sound, ghost], [false, true]);
});

for (const [choice, tag] of Object.entries({ Diagram: 'tetris-diagram', Puzzle: 'tetris-puzzle' })) {
  test(`the playground has a field for each attribute of <${tag}>, and its HTML follows`, async () => {
    const { page } = await openDemo('playground.html');
    await page.getByRole('radio', { name: choice }).check();
    await page.locator(tag).locator('[part~=well]').waitFor();
    const fields = await page.locator('#attributes [name]').evaluateAll((all) => all.map(({ name }) => name));
    const known = await page.locator(tag).evaluate((element) => element.constructor.observedAttributes);
    assert.deepEqual(
      known.filter((name) => name !== 'id' && !fields.includes(name)),
      [],
    );

    await page.getByLabel('theme', { exact: true }).selectOption('dark');
    assert.match(await copiedHtml(page), new RegExp(`<${tag}\\s+stack="[^]*theme="dark"`));
  });
}

test('each player of a local match moves only their own piece', async () => {
  const { page } = await openDemo('two-games.html');
  await page.getByLabel('Opponent').selectOption('local');
  await button(page, 'Start').click();
  await page.waitForFunction(() => document.querySelector('tetris-match').services[0].state?.timeMs > 0);
  for (const key of ['Space', 'Enter', 'Enter']) await page.keyboard.press(key);
  const pieces = await page
    .locator('tetris-match')
    .evaluate(({ services }) => services.map(({ state }) => state.pieces));
  assert.deepEqual(pieces, [1, 2]);
});
