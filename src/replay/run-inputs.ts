import { perform } from '../engine/moves.js';
import { draftOf, type Draft, type GameState } from '../engine/state.js';
import { runUntil } from '../engine/time.js';
import { refuse, type Timeline } from './format.js';

export interface InputHooks {
  /** Hears of each action that changed something. */
  performed?(index: number): void;
  /** Takes an attack, and says whether it was possible. Without it none is. */
  attacked?(game: Draft, rows: number): boolean;
}

/** Plays a timeline from its game's first state. */
export function runInputs(
  first: GameState,
  { times, actions, timeMs }: Timeline,
  { performed, attacked }: InputHooks = {},
): GameState {
  // One draft for the whole game: no state in between is ever seen.
  const game = draftOf(first);
  for (let index = 0; index < times.length; index++) {
    runUntil(game, times[index]!);
    if (game.over) refuse(`goes on after the game is over, at input ${index + 1}`);
    const input = actions[index]!;
    if (typeof input === 'number') {
      if (!attacked?.(game, input)) refuse(`has impossible garbage at input ${index + 1}`);
    } else if (perform(game, input)) {
      performed?.(index);
    }
  }
  runUntil(game, timeMs);
  if (game.timeMs < timeMs) refuse(`goes on after the game is over, at ${game.timeMs} ms`);
  return game;
}
