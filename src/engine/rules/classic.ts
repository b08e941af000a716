import { SHAPES, type Shape } from '../shapes.js';
import { isEmpty } from '../stack.js';
import type { Clear, GameState } from '../state.js';
import { topMiddle } from './entries.js';
import { lockOnTick } from './gravity.js';
import { sidewaysNudges } from './kicks.js';
import type { RuleSet } from './rule-set.js';

/** What a rule set has unless it says otherwise. */
export const classic = {
  rows: 22,
  shapes: SHAPES,
  extraActions: [],
  locking: lockOnTick,
  softDropPoints: 0,
  hardDropPoints: 0,
  colour: (_: GameState, shape: Shape) => SHAPES.indexOf(shape),
  entry: topMiddle,
  kicks: sidewaysNudges,
} satisfies Partial<RuleSet>;

export function plainClear(game: GameState, rows: number, points: number): Clear {
  return {
    rows,
    points,
    spin: 'none',
    combo: 0,
    backToBack: false,
    perfect: rows > 0 && isEmpty(game.stack),
  };
}

export function levelEveryTenRows(game: GameState): number {
  return 1 + Math.floor(game.lines / 10);
}
