import { isPreset } from '../../engine/options.js';
import type { GameState } from '../../engine/state.js';
import type { Settings } from '../../settings/settings.js';

/** A preset game goes into no table, nor does one that is not `recorded`. */
export function mayRank({ options }: GameState, { recorded }: Settings): boolean {
  return recorded && !isPreset(options);
}

/** Nor does a score of 0. */
export function scoresPoints(state: GameState, settings: Settings): boolean {
  return state.score > 0 && mayRank(state, settings);
}

/** A game with a goal has a result only once it is played to its end. */
export function hasResult(state: GameState, settings: Settings): boolean {
  const { goal } = state.setup;
  return (
    scoresPoints(state, settings) &&
    (goal.racesTo ? goal.isReached(state) : goal.kind === 'endless' || state.over)
  );
}
