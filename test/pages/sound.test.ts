import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import { button, drop, startGame, useVisitor } from './visitor.js';

const visitor = useVisitor();

/** Playwright's own reads count as gestures, so this one goes through the DevTools protocol. */
async function listenTo(markup: string) {
  const { page } = await visitor.open('about:blank');
  const session = await page.context().newCDPSession(page);
  const heard = { contexts: 0, notes: 0, running: false };
  session.on('WebAudio.contextCreated', () => heard.contexts++);
  session.on(
    'WebAudio.contextChanged',
    ({ context }) => (heard.running = context.contextState === 'running'),
  );
  session.on(
    'WebAudio.audioNodeCreated',
    ({ node }) => (heard.notes += +node.nodeType.startsWith('Oscillator')),
  );
  await session.send('WebAudio.enable');
  await page.goto(visitor.site.page(SCRIPT + markup));
  const run = async (expression: string) =>
    (await session.send('Runtime.evaluate', { expression, awaitPromise: true })).result.value;
  return { page, heard, run };
}

test('a game that starts by itself with sound on is silent until the first gesture', async () => {
  const { page, heard, run } = await listenTo(
    '<tetris-game id="game" sound autostart keyboard="page"></tetris-game>',
  );
  const soundFile = `performance.getEntriesByType('resource').find(({ name }) => name.includes('sound'))?.name`;
  await until(() => run(soundFile));
  await run(`import(${soundFile})`);
  assert.equal(await run(`game.act('left'), game.act('hardDrop'), game.state.pieces`), 1);
  assert.equal(await run('navigator.userActivation.hasBeenActive'), false);
  assert.deepEqual(heard, { contexts: 0, notes: 0, running: false });

  await page.keyboard.press('KeyC');
  await until(() => heard.notes > 0 && heard.running, 10_000);
  assert.equal(heard.contexts, 1);
});

test('a bare tag is silent until the player turns the sound on', async () => {
  const { page, heard } = await listenTo('<tetris-game></tetris-game>');
  await startGame(page);
  await drop(page, 2);
  assert.equal(heard.contexts, 0);

  await button(page, 'Sound').click();
  await until(async () => {
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowRight');
    return heard.notes > 0;
  }, 10_000);
});
