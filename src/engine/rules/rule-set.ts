import type { Action } from '../actions.js';
import type { Cell, Form, Shape } from '../shapes.js';
import type { Stack } from '../stack.js';
import type { Clear, Draft, GameState, Spin } from '../state.js';
import type { Tetromino } from '../tetromino.js';

/** Sets `dueAt` as the piece moves. `moved` and `fell` answer whether it locks at once. */
export interface Locking {
  entered(game: Draft): void;
  moved(game: Draft): boolean;
  fell(game: Draft): boolean;
}

/** All that differs between rule sets. The engine reads this and never a name. */
export interface RuleSet {
  readonly rows: number;
  readonly shapes: readonly Shape[];
  readonly extraActions: readonly Action[];
  readonly topLevel: number;
  readonly locking: Locking;
  readonly softDropPoints: number;
  readonly hardDropPoints: number;
  dealer(game: Draft): Shape;
  /** Brings the next piece in place of the endless deal. */
  supply?(game: Draft): void;
  colour(game: GameState, shape: Shape, pieceIndex: number): number;
  entry(game: GameState, form: Form, colour: number): Tetromino;
  /** The offsets that a turn tries in order, (0, 0) included. */
  kicks(from: Form, to: Form): readonly Cell[];
  spin?(stack: Stack, turned: Tetromino, usedLastKick: boolean): Spin;
  /** Milliseconds a row at speed 1, where 0 lands at once. */
  fallPeriod(level: number): number;
  /** Called with the rows already gone, and the level, turns and spin from before the lock. */
  score(game: Draft, rows: number): Clear;
  earnedLevel(game: GameState): number;
}
