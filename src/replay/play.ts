import type { Draft, GameState } from '../engine/state.js';
import { createGame } from '../engine/versus-game.js';
import { canReceive, receive } from '../engine/versus.js';
import { readReplay, type Replay, type Timeline } from './format.js';
import { runInputs } from './run-inputs.js';

function attacked(game: Draft, rows: number): boolean {
  if (!canReceive(game, rows)) return false;
  receive(game, rows);
  return true;
}

/** `performed` hears of each action that changed something. */
export function playTimeline(timeline: Timeline, performed?: (index: number) => void): GameState {
  return runInputs(createGame(timeline.options), timeline, { performed, attacked });
}

/** Plays a replay, or its JSON text, to its end. A bad one throws a `ReplayError` that names the cause. */
export function playReplay(replay: Replay | string): GameState {
  return playTimeline(readReplay(replay));
}
