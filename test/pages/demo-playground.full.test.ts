import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from 'playwright-core';
import { root } from '../../scripts/root.js';
import { DIST } from '../support/pages.js';
import { until } from '../support/until.js';
import { assertSurvivesMarkdown, copiedHtml, WITH_CLIPBOARD } from './demo-listing.js';
import { button, drop, eventually, parts, rowsOf, startGame, stopGame, useVisitor } from './visitor.js';

// The HTML to copy expects the script where the README says to put it.
const visitor = useVisitor({ '/tetris': join(DIST, 'cdn') });

async function openPlayground(sample = 'Game', on: Parameters<typeof visitor.open>[1] = WITH_CLIPBOARD) {
  const visit = await visitor.open(`${visitor.site.origin}/demo/playground.html`, on);
  await visit.page.getByRole('radio', { name: sample }).check();
  return visit;
}

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const listed = (page: Page) => page.locator('.listing code').first().textContent();
const listedTag = async (page: Page) => (await listed(page)).split('\n')[1];

const settingsOf = (page: Page) =>
  page
    .locator('tetris-game, tetris-match')
    .evaluate(({ service, services, lang }) => ({ ...(service ?? services[0]).upcomingSettings, lang }));

async function assertPastesAlike(page: Page) {
  const { page: pasted, problems } = await visitor.open(visitor.site.page(await copiedHtml(page)));
  await parts(pasted, 'well').first().waitFor();
  // A fumen and a rival take a moment to load.
  await until(async () => isDeepStrictEqual(await settingsOf(pasted), await settingsOf(page)), 10_000).catch(
    () => {},
  );
  assert.deepEqual(await settingsOf(pasted), await settingsOf(page));
  return problems;
}

async function inSettings(page: Page, choose: (dialog) => Promise<unknown>) {
  await button(page, 'Settings').click();
  await choose(page.getByRole('dialog'));
  await page.keyboard.press('Escape');
}

async function rebindHold(dialog) {
  await dialog.getByRole('button', { name: /Hold/ }).click();
  await dialog.page().keyboard.press('KeyQ');
}

test('it has every tag with a field for each attribute, and each preview is the HTML that is listed', async () => {
  const { page } = await openPlayground();
  const offered = new Set<string>();
  for (const sample of await page.getByRole('radio').all()) {
    await sample.check();
    for (const shown of await field(page, 'shown').all()) await shown.check();
    await page
      .locator('#preview')
      .locator('[part~=well], [part~=row], [part~=create-button]')
      .first()
      .waitFor();
    const html = await listed(page);
    assertSurvivesMarkdown(html);
    assert.equal(html.replace(/.*\n/, ''), await page.locator('#preview').innerHTML());
    const ids = await page.locator('#attributes [name]').evaluateAll((all) => all.map(({ id }) => id));
    for (const name of [...ids, ...html.match(/(?<=<)tetris-\w+/g)]) offered.add(name);
  }

  const { modules } = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
  const tags = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  // A panel inside its game needs no `for`.
  const wanted = tags.flatMap(({ tagName, attributes }) => [
    tagName,
    ...attributes.filter(({ name }) => name !== 'for').map(({ name }) => `${tagName}-${name}`),
  ]);
  assert.ok(wanted.includes('tetris-match-first-to'));
  assert.deepEqual(
    wanted.filter((name) => !offered.has(name)),
    [],
  );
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
  fumen: 'v115@vhAAgH',
  rival: '/demo/replay.json',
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
  disable: 'rotateCcw',
  sounds: 'lock: none',
};

test('with every attribute set, its HTML, pasted into a new page, makes the same game', async () => {
  const { page, problems } = await openPlayground();
  await page.locator('#attributes').evaluate((form, typed) => {
    for (const control of form.querySelectorAll('[name]')) {
      if (control.type === 'checkbox') control.checked = !control.checked;
      else if (control.options) control.selectedIndex = 1;
      else control.value = typed[control.name];
    }
    form.dispatchEvent(new Event('change', { bubbles: true }));
  }, TYPED);
  const [set, known] = await page
    .locator('tetris-game')
    .evaluate((game) => [game.getAttributeNames(), game.constructor.observedAttributes]);
  assert.deepEqual(set.sort(), [...new Set([...known, 'lang'])].filter((name) => name !== 'id').sort());
  assert.equal((await settingsOf(page)).seed, TYPED.seed);
  for (const said of [problems, await assertPastesAlike(page)]) {
    await eventually(() => said.length, 2);
    for (const problem of said.splice(0)) assert.match(problem, /has no effect under self-play/);
  }
});

test('colours and a picture join the HTML of any tag, and its frame has all but the picture', async () => {
  const { page } = await openPlayground();
  await page.getByText('Colours and pictures', { exact: true }).click();
  await field(page, 'piece-z').fill('c00;');
  await field(page, 'Pick well').fill('#003366');
  await field(page, 'radius').fill('round');
  await button(page, 'Try a sample picture').click();
  await page.locator('#look-radius-error', { hasText: 'Use a length' }).waitFor();
  await page.getByRole('radio', { name: 'Diagram' }).check();
  await field(page, 'caption').fill('#1 & "2" + 3');
  await field(page, 'caption').press('Enter');
  assert.match(await listedTag(page), /#003366; --tetris-piece-z: #c00; .*-t-image: url\(playground/);
  const lookOf = (view) =>
    Promise.all([
      parts(view, 'well').evaluate((well) => getComputedStyle(well).backgroundColor),
      parts(view, 'tile-z')
        .first()
        .evaluate((tile) => getComputedStyle(tile).color),
      parts(view, 'caption').innerText(),
    ]);
  const look = ['rgb(0, 51, 102)', 'rgb(204, 0, 0)', '#1 & "2" + 3'];
  assert.deepEqual(await lookOf(page), look);

  await page.getByText('As a frame').click();
  await page.getByText('A frame takes no pictures, so they are left out.').waitFor();
  const html = await copiedHtml(page, page.locator('#frame'));
  assertSurvivesMarkdown(html);
  const { page: pasted } = await visitor.open(visitor.site.page(html));
  assert.deepEqual(await lookOf(pasted.frameLocator('iframe')), look);

  await button(page, 'Reset all').click();
  assert.doesNotMatch(await listedTag(page), /style/);
});

test('a bad value’s error shows at its field, until the value is mended', async () => {
  const { page, problems } = await openPlayground();
  const rows = field(page, 'rows');
  await rows.fill('99');
  await page.locator('#tetris-game-rows-error', { hasText: /rows.*99.*4.*40/ }).waitFor();
  assert.equal(await rows.getAttribute('aria-invalid'), 'true');
  await eventually(() => problems.length, 1);
  assert.match(problems.pop(), /rows/);

  await rows.fill('30');
  await rows.press('Enter');
  assert.deepEqual((await page.locator('.error').allInnerTexts()).filter(Boolean), []);
  assert.equal((await settingsOf(page)).rows, 30);
});

for (const [sample, tag] of Object.entries({ Diagram: 'tetris-diagram', Puzzle: 'tetris-puzzle' })) {
  test(`a fumen in <${tag}> takes the place of the sample, but not of what was typed`, async () => {
    const { page } = await openPlayground(sample);
    const fumen = 'v115@vhFRQJKpBTtBvsBUmBGhB';
    await field(page, 'rows').fill('12');
    await field(page, 'fumen').fill(fumen);
    await eventually(() => listedTag(page), `<${tag} fumen="${fumen}" rows="12"></${tag}>`);
  });
}

test('choices in the game’s Settings join the HTML, in the menu and in a pause, and leave it with Reset', async () => {
  const { page } = await openPlayground();
  await field(page, 'keys').fill('hold: KeyE; left: KeyJ');
  await field(page, 'keys').press('Enter');
  const before = await listedTag(page);
  await inSettings(page, async (dialog) => {
    await dialog.getByText('Ghost piece').click();
    await dialog.getByLabel('Repeat delay').fill('80');
    await rebindHold(dialog);
  });
  await startGame(page);
  await page.keyboard.press('KeyP');
  await inSettings(page, (dialog) => dialog.getByLabel('Starting level').selectOption('4'));
  await eventually(
    () => listedTag(page),
    '<tetris-game start-level="4" ghost="off" keys="left: KeyJ; hold: KeyQ" das="80"></tetris-game>',
  );
  await assertPastesAlike(page);

  await inSettings(page, (dialog) => button(dialog, 'Reset').click());
  await eventually(() => listedTag(page), before);
});

test('the preview’s Manual spawn switch joins the HTML, and leaves it again', async () => {
  const { page } = await openPlayground();
  for (const isOn of [true, false]) {
    await parts(page, 'switch').click();
    await eventually(async () => (await listedTag(page)).includes('spawn="manual"'), isOn);
    assert.equal(await parts(page, 'switch').isChecked(), isOn);
  }
});

test('in a match, a key joins the HTML, and a choice that has no attribute is undone with a word', async () => {
  const { page } = await openPlayground('Match');
  await inSettings(page, async (dialog) => {
    await dialog.getByText('Ghost piece').click();
    await rebindHold(dialog);
    await eventually(() => dialog.getByLabel('Ghost piece').isChecked(), true);
  });
  await page.getByText('Only a player can choose ghost').waitFor();
  assert.equal(await listedTag(page), '<tetris-match keys-1="hold: KeyQ"></tetris-match>');
  await assertPastesAlike(page);
});

test('it neither uses nor changes what the device has stored, and Reset all leaves nothing', async () => {
  const device = await visitor.device(WITH_CLIPBOARD);
  async function leaveTraces(page: Page) {
    await inSettings(page, rebindHold);
    await page.locator('tetris-controls input').fill('Ada');
    await startGame(page);
    await drop(page, 2);
    await stopGame(page);
    await eventually(() => rowsOf(page), ['1 Ada 200']);
  }
  const { page: other } = await visitor.show('<tetris-game></tetris-game>', device);
  const usual = await settingsOf(other);
  await leaveTraces(other);
  const stored = () => other.evaluate('({ ...localStorage })');
  const before = await stored();

  const { page } = await openPlayground('Game', device);
  assert.deepEqual(await settingsOf(page), usual);
  await field(page, 'theme').selectOption('dark');
  await leaveTraces(page);
  await parts(page, 'play-again-button').click();
  await drop(page, 1);
  await button(page, 'Reset all').click();
  await page.getByText('No scores yet.').waitFor();
  assert.equal(await parts(page, 'continue-button').count(), 0);
  assert.equal(await listedTag(page), '<tetris-game></tetris-game>');
  assert.deepEqual(await settingsOf(page), usual);
  assert.deepEqual(await stored(), before);
});
