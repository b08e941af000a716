import { garbageBelow } from './random.js';
import type { Draft } from './state.js';

/** The column of the next garbage hole, which is never that of the one before. */
export function drawHole(game: Draft): number {
  const { columns } = game.stack;
  const shift = 1 + garbageBelow(game.holes ? columns - 1 : columns, game.setup.seed, game.holes++);
  return (game.lastHole = (game.lastHole + shift) % columns);
}
