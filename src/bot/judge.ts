/** What the versus bot likes, in hundredths of a row of attack. Whole numbers keep it the same in every browser. */
import { formOf } from '../engine/shapes.js';
import { countBits } from './count-bits.js';
import { heightsOf, lockInto, type Placement, type Well } from './well.js';

const ATTACK_ROW = 100;
/** By its rows, a clear that is neither a tetris nor a full T-spin: it spends cells that could have attacked. */
const PLAIN_CLEAR = [0, -150, -200, -250, 0];
const WASTED_T = -130;
const LOCK_OUT = -1_000_000;

const BACK_TO_BACK = 100;
/** A slot that waits for a T, by the rows that the spin would clear. */
const T_SLOT = [30, 130, 280];
/** Each row that lacks only its cell in the shaft. */
const READY_ROW = 45;
const MAX_READY_ROWS = 6;
const HOLE = -170;
const COVERING_ROW = -25;
const STEP = -20;
const STEP_SQUARED = -6;
const EDGE = -8;
const HEIGHT = -25;
/** Times the square of how far the stack reaches into the top rows. */
const DANGER = -30;
const DANGEROUS_ROWS = 10;

const T_POINTING_DOWN = formOf('T', 2);

export function judgeClear(
  { form, bottom, spin }: Placement,
  cleared: number,
  attack: number,
  rows: number,
): number {
  if (bottom >= rows) return LOCK_OUT;
  if (spin === 'full' && cleared) return ATTACK_ROW * attack;
  return ATTACK_ROW * attack + (PLAIN_CLEAR[cleared] ?? 0) + (form.shape === 'T' ? WASTED_T : 0);
}

/** How even the surface is, leaving out the deepest column, which is kept open for an I. */
function judgeSurface({ columns, filled }: Well, heights: readonly number[]): number {
  let shaft = 0;
  for (let x = 1; x < columns; x++) if (heights[x]! <= heights[shaft]!) shaft = x;
  let worth = 0;
  const readyRow = ((1 << columns) - 1) ^ (1 << shaft);
  const lastRow = Math.min(filled.length, heights[shaft]! + MAX_READY_ROWS);
  for (let y = heights[shaft]!; y < lastRow && filled[y] === readyRow; y++) worth += READY_ROW;
  for (let x = 0, previous = -1; x < columns; x++) {
    if (x === shaft) continue;
    const step = previous < 0 ? 0 : Math.abs(heights[x]! - previous);
    worth += step * (STEP + step * STEP_SQUARED);
    previous = heights[x]!;
  }
  return worth;
}

function judgeHoles({ columns, filled }: Well): number {
  let worth = 0;
  let covered = 0;
  for (let y = filled.length - 1; y >= 0; y--) {
    const row = filled[y]!;
    worth += EDGE * countBits((row ^ (row >> 1)) & ((1 << (columns - 1)) - 1));
    const holes = covered & ~row;
    covered |= row;
    if (!holes) continue;
    worth += HOLE * countBits(holes);
    // The rows that must go before these holes open. Those far above are left for later.
    for (let above = y + 1; above < Math.min(filled.length, y + 6); above++) {
      if (filled[above]! & holes) worth += COVERING_ROW;
    }
  }
  return worth;
}

/** A T-shaped gap that is open to the sky on one side, and has a roof on the other. */
function findTSlot({ columns, filled }: Well, heights: readonly number[]): Placement | undefined {
  for (let left = 0; left + 2 < columns; left++) {
    const bottom = Math.min(heights[left]!, heights[left + 2]!) - 1;
    if (bottom < 0 || heights[left + 1]! > bottom || bottom + 2 >= filled.length) continue;
    const cellsAt = (dy: number) => (filled[bottom + dy]! >> left) & 0b111;
    if (cellsAt(0) === 0b101 && !cellsAt(1) && cellsAt(2)) {
      return { form: T_POINTING_DOWN, left, bottom, spin: 'full' };
    }
  }
}

function judgeShape(well: Well, heights = heightsOf(well)): number {
  return HEIGHT * well.filled.length + judgeSurface(well, heights) + judgeHoles(well);
}

/** `room` is the visible rows, less the garbage that is about to rise. */
export function judgeWell(well: Well, room: number, chained: boolean): number {
  const heights = heightsOf(well);
  let worth = judgeShape(well, heights);
  const slot = findTSlot(well, heights);
  if (slot) {
    // The roof of a slot looks like a flaw, so the well is also judged as it will be after the spin.
    const spun = lockInto(well, slot);
    worth = Math.max(worth, T_SLOT[spun.cleared]! + judgeShape(spun.well));
  }
  const danger = Math.max(0, well.filled.length + DANGEROUS_ROWS - room);
  return worth + DANGER * danger * danger + (chained ? BACK_TO_BACK : 0);
}
