import assert from 'node:assert/strict';
import { test } from 'node:test';
import { geometryOf } from './geometry.js';
import { button, parts, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();

const COMMON = ['Left', 'Right', 'Soft drop', 'Hard drop', 'Turn left', 'Turn right', 'New piece', 'Pause'];
const BUTTONS = {
  arcade: [...COMMON, 'Hold', 'Reflect', 'Six down'],
  squared: COMMON,
  scatter: COMMON,
  modern: [...COMMON, 'Hold', 'Half turn'],
};

for (const [width, height] of [
  [320, 640],
  [640, 320],
]) {
  for (const layout of ['full', 'compact', 'board']) {
    test(`at ${width} × ${height} the ${layout} layout has all that play needs on screen, under every rule set`, async () => {
      const { page } = await visitor.show(
        `<tetris-game layout="${layout}" spawn="manual"></tetris-game>`,
        phone(width, height),
      );
      const game = page.locator('tetris-game');
      const faults = (await geometryOf(page)).faults.map((fault) => `menu: ${fault}`);

      for (const [rules, names] of Object.entries(BUTTONS)) {
        await game.evaluate((game, rules) => {
          // A sprint has the most figures to show.
          Object.assign(game, { rules, goal: rules === 'modern' ? 'lines:40' : null }).restart();
          for (const action of ['spawn', 'hold', 'hardDrop', 'spawn']) game.act(action);
        }, rules);
        const { box, cell, touchButtons, showsNext, showsScore, ...drawn } = await geometryOf(page);
        faults.push(...drawn.faults.map((fault) => `${rules}: ${fault}`));
        assert.deepEqual(touchButtons.map(({ name }) => name).sort(), names.toSorted());
        assert.deepEqual(
          touchButtons.filter(({ size }) => size < 44),
          [],
        );
        assert.ok(
          box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
          JSON.stringify(box),
        );
        assert.ok(cell >= 12, `${rules} has cells of ${cell} px`);
        assert.deepEqual([showsNext, showsScore], [layout !== 'board', layout !== 'board'], rules);
      }

      for (const command of ['pause', 'stop']) {
        await game.evaluate((game, command) => game[command](), command);
        faults.push(...(await geometryOf(page)).faults.map((fault) => `after ${command}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
}

test('in a box too narrow for both thumbs’ buttons side by side, each set fills a row', async () => {
  const { page } = await visitor.show('<tetris-game style="width: 288px"></tetris-game>', phone(320, 640));
  assert.deepEqual((await geometryOf(page)).faults, []);
  const well = await parts(page, 'well').boundingBox();
  const stats = await parts(page, 'stats').boundingBox();
  for (const [first, last] of [
    ['Left', 'Right'],
    ['Turn left', 'Hard drop'],
  ]) {
    const [left, right] = await Promise.all([first, last].map((name) => button(page, name).boundingBox()));
    assert.ok(left.x <= well.x, `${first} starts at ${left.x} px`);
    assert.ok(right.x + right.width >= stats.x + stats.width, `${last} ends at ${right.x + right.width} px`);
  }
});
