import type { Goal } from '../engine/goal.js';
import { readOptions, type Options } from '../engine/options.js';
import type { RulesName } from '../engine/rules/index.js';

/** What a room plays. */
export interface Terms {
  readonly goal: 'versus' | Exclude<Goal, 'endless'>;
  /** Versus has only `modern`. */
  readonly rules: RulesName;
  readonly rounds: number;
}

export const USUAL_TERMS: Terms = { goal: 'versus', rules: 'modern', rounds: 3 };
export const MOST_ROUNDS = 99;

export function optionsOf({ goal, rules }: Terms, seed = ''): Options {
  return readOptions(goal === 'versus' ? { rules, seed, versus: true } : { rules, seed, goal });
}
