import type { Page } from 'playwright-core';
import { PACE_MS, planMoves } from '../../src/bot/planner.js';
import { advance, createGame, step } from '../../src/engine/index.js';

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

/** Plays an hour on a page's game with the clock sped up, and gives how the heap and the replay grew, in bytes. */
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
    return { replay, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
  }

  // Compiled code is on the heap too, so the hour begins once the compiler has settled.
  const before = await playFor(WARM_UP_MINUTES);
  const after = await playFor(60);
  return { heap: after.heap - before.heap, replay: after.replay - before.replay };
}
