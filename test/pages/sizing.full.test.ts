import assert from 'node:assert/strict';
import { test } from 'node:test';
import { geometryOf } from './geometry.js';
import { drop, gameOf, parts, startGame, useVisitor } from './visitor.js';

const visitor = useVisitor();
const LAYOUTS = ['full', 'compact', 'board'];

const setUp = (page, settings) =>
  page.locator('tetris-game').evaluate((game, settings) => Object.assign(game, settings).restart(), settings);

const PLACES = {
  'a block': '<div>GAME</div>',
  'a flex row': '<div style="display: flex"><p>Beside</p>GAME</div>',
  'a centring grid': '<div style="display: grid; place-items: center">GAME</div>',
  'a dialog that was closed at first': '<dialog>GAME</dialog>',
};
for (const [place, markup] of Object.entries(PLACES)) {
  test(`in ${place} every layout has a good size of its own, and is never taller than the screen`, async () => {
    const { page } = await visitor.show(markup.replace('GAME', '<tetris-game></tetris-game>'));
    await page.evaluate(() => document.querySelector('dialog')?.showModal());
    for (const [width, height, leastCell] of [
      [1100, 800, 24],
      [375, 500, 14],
    ]) {
      await page.setViewportSize({ width, height });
      for (const layout of LAYOUTS) {
        await setUp(page, { layout });
        const { faults, cell, box } = await geometryOf(page);
        const seen = `${layout} at ${width} px: cells of ${cell} px in ${JSON.stringify(box)}`;
        assert.deepEqual(faults, [], `${seen}: ${faults}`);
        assert.ok(cell >= leastCell && box.height <= height && box.right <= width, seen);
        const scrolls = await page
          .locator('tetris-game')
          .evaluate(({ parentElement: parent }) => parent.scrollHeight > parent.clientHeight);
        assert.equal(scrolls, false, `${seen}: its parent scrolls`);
      }
    }
  });
}

test('the game and a board keep their size under any display that the page gives them', async () => {
  const { page } = await visitor.show('<tetris-game></tetris-game><tetris-board id="lone"></tetris-board>');
  for (const selector of ['tetris-game', '#lone']) {
    const element = page.locator(selector);
    const wellHeight = async (style) => {
      await element.evaluate((element, style) => (element.style = style), style);
      return (await element.locator('[part~="well"]').boundingBox()).height;
    };
    for (const size of ['', 'height: 400px', 'width: 500px; height: 720px']) {
      const usual = await wellHeight(size);
      assert.ok(usual > 300, `${selector} with "${size}" has a well of ${usual} px`);
      for (const display of ['block', 'inline-block', 'flex; align-items: center']) {
        // An inline game has its own width, which may make a cell one pixel smaller.
        const height = await wellHeight(`display: ${display}; ${size}`);
        assert.ok(height <= usual && height >= usual - 22, `${selector}: ${display}; ${size}: ${height} px`);
      }
    }
  }
});

test('shown from a closed dialog, then resized 800 → 280 → 800 px, the game goes on with square, sharp cells', async () => {
  const { page } = await visitor.show('<dialog><tetris-game style="width: 800px"></tetris-game></dialog>');
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  await startGame(page);
  const cells: number[] = [];
  for (const width of [800, 280, 800]) {
    await page.locator('tetris-game').evaluate((game, width) => (game.style.width = `${width}px`), width);
    const { faults, cell, box } = await geometryOf(page);
    assert.deepEqual([faults, box.width], [[], width]);
    cells.push(cell);
    await drop(page, 1);
  }
  assert.ok(cells[1] < cells[0] && cells[2] === cells[0], `${cells}`);
  const { phase, pieces } = await gameOf(page);
  assert.deepEqual([phase, pieces], ['playing', 3]);
});

test('a composed game that shows a state from elsewhere keeps its own layout', async () => {
  const { page } = await visitor.show('<tetris-game><tetris-board></tetris-board></tetris-game>');
  await page.locator('tetris-game').evaluate(async (game) => {
    game.service.spectate(null);
    await document.body.appendChild(document.createElement('tetris-clock')).updateComplete;
    await game.updateComplete;
  });
  assert.deepEqual([await parts(page, 'frame').count(), await parts(page, 'well').count()], [0, 1]);
});

const LONE_TAGS = {
  'a board pasted alone': '<tetris-board></tetris-board>',
  'a board nested in a game with no CSS': '<tetris-game><tetris-board></tetris-board></tetris-game>',
  'a replay viewer': '<tetris-replay src="/demo/replay.json"></tetris-replay>',
};
for (const [name, markup] of Object.entries(LONE_TAGS)) {
  test(`${name} has a well of a good size, in a block and in a flex row`, async () => {
    const { page } = await visitor.show(markup);
    for (const display of ['block', 'flex']) {
      await page.evaluate((display) => (document.body.style.display = display), display);
      const { width, height } = await parts(page, 'well').boundingBox();
      assert.ok(width >= 200 && height >= 2 * width && height <= 800, `${display}: ${width} × ${height} px`);
    }
  });
}
