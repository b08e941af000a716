import type { Shape } from '../engine/shapes.js';
import type { GameState } from '../engine/state.js';
import { attackOf } from '../engine/versus.js';
import { judgeClear, judgeWell } from './judge.js';
import { lockInto, type Placement, type Well } from './well.js';

/** A game between two pieces, with only what a player can see of it. */
export interface Position {
  readonly well: Well;
  /** The visible rows. */
  readonly rows: number;
  /** The shape that can be played in place of the next one. */
  readonly spare: Shape | null;
  readonly clearStreak: number;
  readonly chained: boolean;
  readonly incoming: number;
  /** What the locks so far have earned, and that plus the promise of the well. */
  readonly earned: number;
  readonly worth: number;
}

export function positionOf({ stack, options, clearStreak, chained, incoming }: GameState): Position {
  const well = { columns: stack.columns, filled: stack.filled };
  return { well, rows: options.rows, spare: null, clearStreak, chained, incoming, earned: 0, worth: 0 };
}

export function positionAfter(before: Position, placement: Placement, spare: Shape | null): Position {
  const { well, cleared: rows } = lockInto(before.well, placement);
  const { spin } = placement;
  const difficult = rows >= 4 || spin !== 'none';
  const clear = {
    rows,
    spin,
    combo: before.clearStreak,
    backToBack: difficult && before.chained,
    perfect: well.filled.length === 0,
  };
  const attack = attackOf(clear);
  const chained = rows ? difficult : before.chained;
  const incoming = Math.max(0, before.incoming - attack);
  const earned = before.earned + judgeClear(placement, rows, attack, before.rows);
  return {
    well,
    rows: before.rows,
    spare,
    clearStreak: rows ? before.clearStreak + 1 : 0,
    chained,
    incoming,
    earned,
    worth: earned + judgeWell(well, before.rows - incoming, chained),
  };
}
