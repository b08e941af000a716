import type { GameState } from '../engine/state.js';
import { countBits } from './count-bits.js';

/**
 * How good the well is straight after a lock; higher is better. The measures are Pierre Dellacherie's:
 * a low landing, cleared rows, few edges between filled and empty cells, few holes and shallow shafts.
 */
export function judgeLock({ stack, lastLock, ending }: GameState): number {
  if (ending === 'topout') return -Infinity;
  const fullRow = (1 << stack.columns) - 1;
  const walls = 1 | (2 << stack.columns);
  const { bottom, top } = lastLock!.piece.bounds;
  let worth = lastLock!.clear.rows - (bottom + top) / 2;
  let above = 0;
  let covered = 0;
  // shafts[n] has the columns whose shaft, one cell wide, is more than n deep by this row.
  let shafts: number[] = [];
  for (let y = stack.filled.length - 1; y >= 0; y--) {
    const row = stack.filled[y]!;
    const walled = (row << 1) | walls;
    // An empty row has two edges, at the walls, and must cost nothing.
    const edgesAlong = countBits((walled ^ (walled >> 1)) & (2 * fullRow + 1)) - 2;
    worth -= edgesAlong + countBits(row ^ above) + 4 * countBits(covered & ~row);
    const narrow = walled & (walled >> 2) & ~row & fullRow;
    shafts = narrow ? [narrow, ...shafts.map((columns) => columns & narrow)] : [];
    for (const columns of shafts) worth -= countBits(columns);
    covered |= above = row;
  }
  return worth - countBits(above ^ fullRow);
}
