import type { ParsedGoal } from './goal.js';
import { drawHole } from './holes.js';
import { withGarbageRow } from './stack.js';
import type { Draft } from './state.js';

const MAX_HEIGHT = 9;
/** A lock that clears brings a new row only if fewer than these are left. */
const LOW_HEIGHT = 3;

/** How high the garbage stands at the start, and after a refill. */
export function digHeight(goal: ParsedGoal, rows: number): number {
  return Math.min(MAX_HEIGHT, goal.garbageRows, Math.floor(rows / 2));
}

/** Counts the garbage among the rows that a lock cleared, refills the well, and gives how many rows rose. */
export function dig(game: Draft, clearedRows: readonly number[]): number {
  const { goal } = game.setup;
  if (!goal.garbageRows) return 0;
  // Garbage comes from below, so what is left of it is always the lowest rows.
  const before = game.holes - game.dug;
  for (const y of clearedRows) if (y < before) game.dug++;
  const left = game.holes - game.dug;

  const room = Math.min(digHeight(goal, game.options.rows) - left, goal.garbageRows - game.holes);
  const risen = clearedRows.length ? Math.min(room, left < LOW_HEIGHT ? 1 : 0) : room;
  for (let row = 0; row < risen; row++) game.stack = withGarbageRow(game.stack, drawHole(game));
  return risen;
}
