/**
 * Where a coming piece could lock. The search asks thousands of times, so this works on whole rows at once:
 * bit x of `places[y]` stands for the piece with its lowest cell in row y and its leftmost in column x.
 */
import { srsKicks } from '../engine/rules/kicks.js';
import { tSpin } from '../engine/rules/t-spin.js';
import { formOf, type Form, type Shape } from '../engine/shapes.js';
import type { Spin } from '../engine/state.js';
import { Tetromino } from '../engine/tetromino.js';
import type { Placement, Well } from './well.js';

/** The other rotations of these shapes cover the same cells. */
const DISTINCT_ROTATIONS: Partial<Record<Shape, number>> = { O: 1, I: 2, S: 2, Z: 2 };

/** The places of one rotation, from the floor to the first row above the stack. */
interface Places {
  readonly form: Form;
  readonly free: readonly number[];
  readonly reached: number[];
  /** Reached by a turn, which is what makes a T-spin. */
  readonly turnedInto: number[];
}

const shifted = (bits: number, dx: number) => (dx < 0 ? bits >> -dx : bits << dx);

function placesOf({ columns, filled }: Well, form: Form): Places {
  const insideWalls = (1 << (columns - (form.right - form.left))) - 1;
  const free: number[] = [];
  for (let y = 0; y <= filled.length; y++) {
    let blocked = 0;
    for (const cell of form.cells) {
      const row = y + cell[1] - form.bottom;
      if (row < filled.length) blocked |= filled[row]! >> (cell[0] - form.left);
    }
    free.push(insideWalls & ~blocked);
  }
  const reached = free.map((bits, y) => (y === filled.length ? bits : 0));
  return { form, free, reached, turnedInto: free.map(() => 0) };
}

function fall({ free, reached }: Places, slides: boolean): void {
  for (let y = free.length - 2; y >= 0; y--) {
    let bits = reached[y]! | (reached[y + 1]! & free[y]!);
    for (let before = 0; slides && bits !== before;) {
      before = bits;
      bits |= ((bits << 1) | (bits >> 1)) & free[y]!;
    }
    reached[y] = bits;
  }
}

/** Says whether the turn reaches a new place. */
function turn(from: Places, to: Places): boolean {
  const kicks = srsKicks(from.form, to.form);
  let isNew = false;
  for (let y = 0; y < from.reached.length; y++) {
    let unturned = from.reached[y]!;
    for (let kick = 0; unturned && kick < kicks.length; kick++) {
      const dx = kicks[kick]![0] + to.form.left - from.form.left;
      const toY = y + kicks[kick]![1] + to.form.bottom - from.form.bottom;
      if (toY < 0) continue;
      const turned = shifted(unturned, dx) & to.free[Math.min(toY, to.free.length - 1)]!;
      unturned &= ~shifted(turned, -dx);
      if (toY >= to.free.length) continue;
      isNew ||= (turned & ~to.reached[toY]!) !== 0;
      to.reached[toY]! |= turned;
      to.turnedInto[toY]! |= turned;
    }
  }
  return isNew;
}

function spinAt(well: Well, form: Form, left: number, bottom: number): Spin {
  return tSpin(
    { ...well, colours: [] },
    new Tetromino(form, 0, left - form.left, bottom - form.bottom),
    false,
  );
}

/** Every plain drop; for a `skilled` player also slides under a roof, and the kicks of a T. */
export function placementsOf(well: Well, shape: Shape, skilled: boolean): Placement[] {
  const rotations = [0, 1, 2, 3]
    .slice(0, DISTINCT_ROTATIONS[shape])
    .map((rotation) => placesOf(well, formOf(shape, rotation)));
  for (let isGrowing = true; isGrowing;) {
    isGrowing = false;
    for (const places of rotations) fall(places, skilled);
    if (shape !== 'T' || !skilled) break;
    for (const from of rotations) {
      for (const quarters of [1, 3]) {
        if (turn(from, rotations[(from.form.rotation + quarters) & 3]!)) isGrowing = true;
      }
    }
  }

  const placements: Placement[] = [];
  for (const { form, free, reached, turnedInto } of rotations) {
    for (let bottom = 0; bottom < free.length; bottom++) {
      const resting = reached[bottom]! & ~(bottom ? free[bottom - 1]! : 0);
      for (let left = 0; resting >> left; left++) {
        if (!((resting >> left) & 1)) continue;
        const spin = (turnedInto[bottom]! >> left) & 1 ? spinAt(well, form, left, bottom) : 'none';
        placements.push({ form, left, bottom, spin });
      }
    }
  }
  return placements;
}
