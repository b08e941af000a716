// The room that diagrams and puzzles take in an article, while they load and on phones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import { encode, field, piece } from './fumens.js';
import { button, eventually, parts, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();
const TWO_PIECES = encode([
  { field: field('XXXX..XXXX'), ...piece('O', 'spawn', 4, 0) },
  piece('T', 'spawn', 1, 0),
]);
const puzzle = (more = '') => `<tetris-puzzle fumen="${TWO_PIECES}" ${more}></tetris-puzzle>`;
const diagram = (attributes: string) => `<tetris-diagram ${attributes}></tetris-diagram>`;

const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test('a diagram has its size as soon as its tag is defined', async () => {
  const markup = [
    'stack="..../X.../X.../X.../X.../X..."',
    'stack="XXXX______" caption="A caption that takes several lines" style="width: 100px"',
    `fumen="${encode([{ field: field('XX........') }])}" rows="12"`,
  ].map(diagram);
  const context = await visitor.device();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/tetris-*-controller.*', (route) => released.then(() => route.continue()));
  const { page } = await visitor.open(visitor.site.page(SCRIPT + markup.join('')), context);
  await page.evaluate(() => customElements.whenDefined('tetris-diagram').then(() => {}));
  const reserved = await boxesOf(page, 'tetris-diagram');
  assert.equal(await parts(page, 'well').count(), 0);

  release();
  await eventually(() => parts(page, 'well').count(), 3);
  assert.deepEqual(await boxesOf(page, 'tetris-diagram'), reserved);
});

test('rows between the tags are read also where the script comes before them', async () => {
  const script = '<script src="/dist/cdn/tetris.iife.js"></script>';
  const { page } = await visitor.open(
    visitor.site.page(`${script}<tetris-diagram>XX__ XXX_</tetris-diagram>`),
  );
  await eventually(() => parts(page, 'tile').count(), 5);
});

test('diagrams and a puzzle in a table fit a phone', async () => {
  const cell = `<td>${diagram('stack="XXXX______"')}`;
  const tables = [cell.repeat(2), cell.repeat(4), `<td>${puzzle()}`].map(
    (cells) => `<table><tr>${cells}</table>`,
  );
  const { page } = await visitor.show(tables.join(''), phone(375));
  await eventually(() => parts(page, 'well').count(), 7);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  assert.ok((await boxesOf(page, 'tetris-diagram'))[0].width > 160);
});

test('the captions of hold and next fit on one line in each language', async () => {
  const languages = ['en', 'de', 'es', 'fr', 'ar', 'ja', 'zh'];
  for (const width of [320, 440]) {
    const { page } = await visitor.show(
      languages.map((lang) => puzzle(`lang="${lang}"`)).join(''),
      phone(width),
    );
    await eventually(async () => new Set(await parts(page, 'title').allInnerTexts()).size, languages.length);
    const labels = page.locator('tetris-preview [part=label]');
    await eventually(() => labels.count(), languages.length * 2);
    const spilt = await labels.evaluateAll((all) =>
      all
        .filter((one) => one.scrollWidth > one.clientWidth || one.clientHeight > 20)
        .map((one) => one.textContent),
    );
    assert.deepEqual(spilt, []);
  }
});

test('a phone on its side shows the whole puzzle, with the pad clear of the well and no help for keys', async () => {
  for (const [width, height] of [
    [568, 270],
    [844, 390],
  ]) {
    const { page } = await visitor.show(puzzle('lang="de" rows="20"'), phone(width, height));
    await button(page, 'Links').waitFor();
    const [whole] = await boxesOf(page, 'tetris-puzzle');
    const [well] = await boxesOf(page, 'tetris-board');
    assert.ok(whole.bottom <= height && whole.right <= width, JSON.stringify(whole));
    for (const { left, right } of await boxesOf(page, '[part~=touch-button]'))
      assert.ok(right <= well.left || left >= well.right);
    assert.equal(await page.locator('kbd:visible').count(), 0);
    await page.locator('tetris-board').tap();
    await eventually(() => page.locator('tetris-puzzle').evaluate(({ service }) => service.phase), 'playing');
  }
});

test('without a hold, the well and the next pieces are in the middle', async () => {
  const { page } = await visitor.show(puzzle('hold="off"'));
  await page.locator('tetris-preview').waitFor();
  const [whole, well, next] = await boxesOf(page, 'tetris-puzzle, tetris-board, tetris-preview');
  assert.ok(Math.abs(well.left - whole.left - (whole.right - next.right)) <= 1);
});

test('the solution rings its piece, and play does not', async () => {
  const { page } = await visitor.show(puzzle());
  const ringed = () =>
    page
      .locator('tetris-board [part~=tile]')
      .evaluateAll(
        (all) => all.filter((tile) => getComputedStyle(tile, '::after').content !== 'none').length,
      );
  await button(page, 'Show solution').click();
  await eventually(ringed, 4);
  await button(page, 'Show solution').click();
  await eventually(ringed, 0);
});

test('a screen reader on a phone can ask for the heights, by a button that nobody sees', async () => {
  const { page } = await visitor.show(puzzle(), phone());
  await button(page, 'Left').waitFor();
  assert.equal(await parts(page, 'touch-button').filter({ hasText: 'Read heights' }).count(), 0);
  await until(async () => {
    // The narration's code may still be on its way.
    await page.locator('button.spoken', { hasText: 'Read heights' }).dispatchEvent('click');
    await page.waitForTimeout(200);
    return page.getByText('1, 1, 1, 1, 0, 0, 1, 1, 1, 1').count();
  });
});
