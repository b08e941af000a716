import { isPreset } from '../../engine/options.js';
import type { GameState } from '../../engine/state.js';
import type { Settings } from '../../settings/settings.js';

/** A score of 0 goes into no table, nor does a preset game or one that is not `recorded`. */
export function scoresPoints(state: GameState, { recorded }: Settings): boolean {
  return state.score > 0 && recorded && !isPreset(state.options);
}

/** A game with a goal has a result only once it is played to its end. */
export function hasResult(state: GameState, settings: Settings): boolean {
  const { goal } = state.setup;
  return (
    scoresPoints(state, settings) &&
    (goal.racesTo ? goal.isReached(state) : goal.kind === 'endless' || state.over)
  );
}
