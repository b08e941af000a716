import { isFilled, type Stack } from '../stack.js';
import type { Spin } from '../state.js';
import type { Tetromino } from '../tetromino.js';

/** The corners of the T's box, clockwise from the top left: rotation r points between r and r + 1. */
const CORNERS = [
  [0, 2],
  [2, 2],
  [2, 0],
  [0, 0],
] as const;

export function tSpin(stack: Stack, { shape, rotation, x, y }: Tetromino, usedLastKick: boolean): Spin {
  if (shape !== 'T') return 'none';
  let filled = 0;
  let besidePoint = 0;
  for (let turn = 0; turn < 4; turn++) {
    const corner = CORNERS[(rotation + turn) & 3]!;
    if (!isFilled(stack, x + corner[0], y + corner[1])) continue;
    filled++;
    if (turn < 2) besidePoint++;
  }
  if (filled < 3) return 'none';
  return besidePoint === 2 || usedLastKick ? 'full' : 'mini';
}
