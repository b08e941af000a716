import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import type { Locator, Page } from 'playwright-core';
import { root } from '../../scripts/root.js';
import { encode, piece, THREE_PAGES } from './fumens.js';
import { button, eventually, parts, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();
const ALONE = '<script type="module" src="/dist/cdn/diagram.js"></script>';
const STEPPED = `<tetris-diagram fumen="https://example.com/?${THREE_PAGES}."></tetris-diagram>`;

const pageOf = (diagram: Locator) => diagram.evaluate((element) => element.page);
const within = (element: Locator, name: string) => element.getByRole('button', { name, exact: true });

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('the tutorial can be read and played to its end', async () => {
  const { page } = await visitor.open(`${visitor.site.origin}/demo/tutorial.html`);
  await eventually(() => page.locator('tetris-diagram').getByRole('img').count(), 5);

  const opener = page.locator('#opener');
  for (let turn = 0; turn < 6; turn++) await within(opener, 'Next page').click();
  assert.equal(await opener.locator('figcaption').innerText(), 'Turn the T into the slot.');
  assert.match(await opener.getByRole('img').getAttribute('aria-label'), /Row 2: 1 L, 3 T marked, 2 Z/);

  for (const [id, goal, keys] of [
    ['spin', 'Make a T-spin Double', `Space z ArrowLeft ArrowLeft ${'ArrowDown '.repeat(9)}z Space`],
    [
      'build',
      'Build this shape',
      `Space x ${'ArrowLeft '.repeat(4)}Space ${'ArrowRight '.repeat(4)}Space x ArrowRight ArrowRight Space Space a Space`,
    ],
    ['perfect', 'Clear the whole board', 'c x ArrowLeft Space z ArrowRight ArrowRight Space Space'],
  ]) {
    const puzzle = page.getByRole('group', { name: goal });
    await puzzle.locator('tetris-board').click();
    await press(page, keys);
    assert.equal(await puzzle.locator('[part~=result]').innerText(), 'Solved!', id);
  }
});

test('Show solution steps through the pieces, solves nothing, and gives the try back', async () => {
  const { page } = await visitor.open(`${visitor.site.origin}/demo/tutorial.html`);
  const puzzle = page.locator('#spin');
  const shown = () => puzzle.evaluate(({ state }) => [state.pieces, state.lines, state.piece?.bounds.bottom]);
  await puzzle.locator('tetris-board').click();
  await press(page, 'ArrowRight Space');
  const tried = await shown();

  await within(puzzle, 'Show solution').click();
  assert.deepEqual(await shown(), [0, 0, 1]);
  await press(page, 'ArrowRight');
  assert.deepEqual(await shown(), [1, 0, 0]);
  assert.match(
    await puzzle.locator('.sheet > [role=status]').textContent(),
    /^Page 2 of 3\. Row .* T marked/,
  );
  await within(puzzle, 'Next page').click();
  assert.deepEqual(await shown(), [2, 2, undefined]);
  assert.equal(await puzzle.locator('[part~=result]').count(), 0);
  await within(puzzle, 'Show solution').click();
  assert.deepEqual(await shown(), tried);
  await press(page, 'Space');
  assert.equal((await shown())[0], 2, 'the keys play again');
});

test('the first diagram of a page that is offline shows when the network returns', async () => {
  const { page, problems } = await visitor.show('');
  await page.context().setOffline(true);
  const code = await page.evaluate(
    (markup) =>
      new Promise((resolve) => {
        addEventListener('tetris-error', ({ detail }) => resolve(detail.code));
        document.body.insertAdjacentHTML('beforeend', markup);
      }),
    STEPPED,
  );
  assert.equal(code, 'load');
  await page.context().setOffline(false);
  await page.getByRole('slider').waitFor();
  for (const problem of problems.splice(0)) assert.match(problem, /Failed to (load|fetch)/);
});

test('the steps of a thumbnail stay inside it, also at the size for a finger', async () => {
  const { page } = await visitor.show(`<style>tetris-diagram { width: 90px }</style>${STEPPED}`, phone(320));
  await button(page, 'Next page').tap();
  const steps = parts(page, 'steps');
  assert.equal(await steps.innerText(), '2/3');
  assert.equal(await steps.evaluate(({ scrollWidth }) => scrollWidth), 90);
});

test('a puzzle is played by touch, from the first press of a button', async () => {
  const markup =
    '<tetris-puzzle stack="XXX..XXXXX/XXX..XXXXX" queue="O" goal="perfect" hold="off"></tetris-puzzle>';
  const { page } = await visitor.show(markup, phone(320));
  await button(page, 'Left').tap();
  assert.equal(await page.getByRole('button', { name: /Hold|Pause/ }).count(), 0);
  await button(page, 'Hard drop').tap();
  assert.equal(await parts(page, 'result').innerText(), 'Solved!');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test('a diagram steps by button, key and slider, says so, and keeps those keys from the page', async () => {
  const { page } = await visitor.open(visitor.site.page(ALONE + STEPPED));
  const diagram = page.locator('tetris-diagram');
  assert.equal(await parts(page, 'caption').innerText(), '<img src=x onerror=alert(1)> 日本語');
  assert.equal(await page.locator('img').count(), 0);
  assert.equal(await page.getByRole('status').textContent(), '');
  await page.evaluate(() => addEventListener('keydown', ({ key }) => (document.title = key)));

  await press(page, 'Tab ArrowRight');
  assert.match(await page.getByRole('status').textContent(), /^Page 2 of 3\. Second t\. Row 2: 1 J marked/);
  await press(page, 'End ArrowRight');
  assert.equal(await pageOf(diagram), 3);
  assert.equal(await page.title(), 'Tab');
  await button(page, 'Previous page').click();
  assert.equal(await page.getByRole('slider').getAttribute('aria-valuetext'), 'Page 2 of 3');
  await page.getByRole('slider').fill('1');
  assert.equal(await pageOf(diagram), 1);

  await diagram.evaluate((element) => Object.assign(element, { mirror: true, page: 2 }));
  const mirrored = await diagram.evaluate(({ pages }) => [
    pages[1].piece.shape,
    pages[1].piece.cells.join(' '),
  ]);
  assert.deepEqual(mirrored, ['L', '7,0 8,0 9,0 9,1']);
});

test('a quiz shows its hold and its queue, mirrored too, and only its note as the caption', async () => {
  const quiz = encode([
    { ...piece('O', 'spawn', 0, 0), comment: '#Q=[](J)OSL;Keep the J' },
    piece('S', 'spawn', 4, 0),
    { comment: 'Done' },
  ]);
  const { page } = await visitor.show(`<tetris-diagram fumen="${quiz}"></tetris-diagram>`);
  const diagram = page.locator('tetris-diagram');
  const groups = parts(page, 'quiz').getByRole('img');
  const shown = async () => [
    ...(await groups.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))),
    await parts(page, 'caption').innerText(),
  ];
  assert.equal(await parts(page, 'caption').innerText(), 'Keep the J');
  assert.deepEqual(await shown(), ['Hold: J', 'Next: S, L', 'Keep the J']);
  assert.equal(await groups.locator('[part~=tile]').count(), 12);
  const { height } = await diagram.boundingBox();
  await diagram.evaluate((element) => Object.assign(element, { mirror: true, page: 2 }));
  assert.deepEqual(await shown(), ['Hold: L', 'Next: J', 'Keep the J']);
  await button(page, 'Next page').click();
  assert.deepEqual(await shown(), ['Done']);
  assert.equal((await diagram.boundingBox()).height, height);
});

test('diagram.js defines one tag, sets no timer, and needs no other file', async () => {
  const spy = `<script>
    timers = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const real = window[name];
      window[name] = (...given) => (timers += new Error().stack.includes('/dist/'), real(...given));
    }
  </script>`;
  const { site } = visitor;
  const asked = site.requests.length;
  const { page } = await visitor.open(
    site.page(spy + ALONE + '<tetris-diagram stack="T..."></tetris-diagram>'.repeat(200)),
  );
  await eventually(() => parts(page, 'tile').count(), 200);

  await page.evaluate((markup) => document.body.insertAdjacentHTML('beforeend', markup), STEPPED);
  await page.getByRole('slider').waitFor();
  assert.deepEqual(
    site.requests.slice(asked).filter((path) => path.endsWith('.js')),
    ['/dist/cdn/diagram.js'],
  );
  const traces = await page.evaluate(() => [timers, localStorage.length, customElements.get('tetris-board')]);
  assert.deepEqual(traces, [0, 0, undefined]);
});

test('diagram.js and the files that it loads hold no RxJS', () => {
  const folder = join(root, 'dist/cdn');
  const hasRxjs = (file: string) => readFileSync(join(folder, file), 'utf8').includes('UnsubscriptionError');
  assert.ok(hasRxjs('tetris.js'));
  assert.deepEqual(
    readdirSync(folder).filter((file) => file.startsWith('diagram') && hasRxjs(file)),
    [],
  );
});

test('in print a diagram keeps its colours and its page number, and loses its buttons', async () => {
  const { page } = await visitor.show(STEPPED);
  await button(page, 'Next page').waitFor();
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.getByRole('button').count(), 0);
  assert.equal(await parts(page, 'steps').innerText(), '1/3');
  assert.equal(
    await parts(page, 'well').evaluate((well) => getComputedStyle(well).printColorAdjust),
    'exact',
  );
});
