// What a rival adds to the CPU in play, and how long a sprint's link is.
import type { Page } from 'playwright-core';
import { planMoves } from '../../src/bot/planner.js';
import { createGame } from '../../src/engine/index.js';
import { linkTo } from '../../src/page/challenge/link.js';
import { Simulation } from '../../src/replay/simulation.js';
import { sprint } from '../../test/support/sprint.js';
import { cpuRatio } from './effects.js';
import { KEY_MS } from './measures.js';

/** A rival who presses keys as fast as the player does, for longer than the measure takes. */
function busyRival(options) {
  const simulation = new Simulation(createGame(options));
  while (simulation.state.timeMs < 60_000) {
    for (const move of planMoves(simulation.state)) {
      simulation.advanceTo(simulation.state.timeMs + KEY_MS, () => {});
      simulation.apply(move);
    }
  }
  return simulation.replay;
}

export async function rivalRatio(withRival: Page, solo: Page) {
  const game = withRival.locator('tetris-game');
  const options = await game.evaluate(({ seed, speed }) => ({ seed, speed }));
  await game.evaluate((game, replay) => (game.rival = replay), busyRival(options));
  await withRival.locator('tetris-rival').waitFor();
  for (const page of [withRival, solo]) await page.locator('tetris-game').evaluate((game) => game.start());
  const ratio = await cpuRatio(withRival, solo);
  if ((await game.evaluate(({ phase }) => phase)) !== 'playing') throw new Error('The game ended early.');
  return ratio;
}

export async function sprintLink() {
  const entry = sprint('Ada Lovelace');
  const { length } = await linkTo('https://www.example.com/games/tetris.html', entry);
  return { length, inputs: entry.replay.count };
}
