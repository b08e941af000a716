import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, painted, parts, useVisitor } from './visitor.js';

const visitor = useVisitor();

test('a game that is removed while its bot plays throws nothing, and is collected', async () => {
  const { page, context, problems } = await visitor.show('<tetris-game attract></tetris-game>');
  // Waiting on a locator would leave the test itself holding a piece of the game.
  await eventually(async () => (await parts(page, 'well').locator('[part~=tile]:visible').count()) > 0, true);
  await page.evaluate(() => {
    globalThis.removed = new WeakRef(document.querySelector('tetris-game'));
    document.body.replaceChildren();
  });
  await painted(page);
  assert.deepEqual(problems, []);

  const session = await context.newCDPSession(page);
  await eventually(async () => {
    await session.send('HeapProfiler.collectGarbage');
    return page.evaluate('!removed.deref()');
  }, true);
});
