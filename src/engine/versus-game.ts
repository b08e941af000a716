import type { Input } from './actions.js';
import { createSoloGame, step } from './game.js';
import { quote, type GameOptions } from './options.js';
import { draftOf, type GameState } from './state.js';
import { canReceive, exchange, MAX_INCOMING, receive } from './versus.js';

/** Starts a game. A bad option throws an error that names it. */
export function createGame(given?: GameOptions): GameState {
  const game = createSoloGame(given);
  return game.options.versus ? { ...game, setup: { ...game.setup, exchange } } : game;
}

/** Queues an attack in a versus game. With 0 rows, or once the game is over, it gives back the same state. */
export function addGarbage(state: GameState, rows: number): GameState {
  if (!state.options.versus) throw new RangeError('addGarbage() needs a game with the option versus: true.');
  if (rows === 0 || state.over) return state;
  if (!canReceive(state, rows)) {
    throw new RangeError(`addGarbage() takes whole rows, up to ${MAX_INCOMING} waiting, not ${quote(rows)}.`);
  }
  const game = draftOf(state);
  receive(game, rows);
  return game;
}

/** Plays one input of a replay. */
export function applyInput(state: GameState, input: Input): GameState {
  return typeof input === 'number' ? addGarbage(state, input) : step(state, input);
}
