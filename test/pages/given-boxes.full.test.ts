import assert from 'node:assert/strict';
import { test } from 'node:test';
import { geometryOf } from './geometry.js';
import { useVisitor } from './visitor.js';

const visitor = useVisitor();
const LAYOUTS = ['full', 'compact', 'board'];

test('every layout fits the box that it is given, in play and at game over', async () => {
  const { page } = await visitor.show('<tetris-game rules="modern"></tetris-game>');
  const faults: string[] = [];
  for (const [width, height] of [
    [280, 400],
    [300, 780],
    [420, 420],
    [600, 500],
    [1000, 340],
    [1080, 780],
  ]) {
    for (const layout of LAYOUTS) {
      const settings = { layout, style: `width: ${width}px; height: ${height}px` };
      await page
        .locator('tetris-game')
        .evaluate((game, settings) => Object.assign(game, settings).restart(), settings);
      const playing = await geometryOf(page);
      await page.locator('tetris-game').evaluate((game) => (game.act('hardDrop'), game.stop()));
      const over = await geometryOf(page);
      assert.deepEqual([playing.box.width, playing.box.height], [width, height]);
      faults.push(
        ...[...playing.faults, ...over.faults].map((fault) => `${layout} in ${width} × ${height}: ${fault}`),
      );
    }
  }
  assert.deepEqual([...new Set(faults)], []);
});
