import type { CDPSession, Page } from 'playwright-core';
import { PACE_MS, planMoves } from '../../src/bot/planner.js';
import { advance, createGame, step } from '../../src/engine.js';

export const HEAP_SEED = 'an hour';
const WARM_UP_MINUTES = 30;

function botMoves(count: number) {
  const moves = [];
  let game = createGame({ seed: HEAP_SEED });
  while (moves.length < count) {
    game = advance(game, PACE_MS);
    moves.push(planMoves(game)[0]);
    game = step(game, moves.at(-1));
    if (game.over) throw new Error('The bot lost before the hour was over.');
  }
  return moves;
}

/** The bytes of the heap that hold what the browser has compiled. */
async function compiledBytes(session: CDPSession) {
  let text = '';
  const collect = ({ chunk }) => (text += chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = ['type', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[type][nodes[node + type]] === 'code') bytes += nodes[node + size];
  }
  return bytes;
}

/** Plays an hour with the clock sped up, and gives how the heap, its compiled code and the replay grew, in bytes. */
export async function heapGrowth(page: Page) {
  const perMinute = 60_000 / PACE_MS;
  const session = await page.context().newCDPSession(page);
  await page.evaluate(
    (moves) => {
      Object.assign(window, { moves, played: 0, game: document.querySelector('tetris-game') });
      window.game.start();
    },
    botMoves((WARM_UP_MINUTES + 60) * perMinute),
  );

  async function playFor(minutes: number) {
    const replay = await page.evaluate(
      async ([count, pace]) => {
        const { game, moves } = window;
        for (const end = window.played + count; window.played < end; window.played++) {
          window.clockMs += pace;
          game.act(moves[window.played]);
          if (window.played % 100 === 0) await new Promise(requestAnimationFrame);
          else await game.updateComplete;
        }
        await new Promise((rested) => setTimeout(rested, 1000));
        if (game.phase !== 'playing') throw new Error(`The game is ${game.phase}.`);
        return JSON.stringify(game.replay).length;
      },
      [minutes * perMinute, PACE_MS],
    );
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const heap = (await session.send('Runtime.getHeapUsage')).usedSize;
    return { replay, heap, code: await compiledBytes(session) };
  }

  // The hour begins once the page has made what it makes only once.
  const before = await playFor(WARM_UP_MINUTES);
  const after = await playFor(60);
  return {
    heap: after.heap - before.heap,
    code: after.code - before.code,
    replay: after.replay - before.replay,
  };
}
