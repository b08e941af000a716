import { end, lock } from './lifecycle.js';
import { fall } from './moves.js';
import type { Draft, GameState } from './state.js';

/** The game time of the next fall, lock or end of a timed goal; Infinity if nothing is due. */
export function deadlineOf(game: GameState): number {
  if (game.over) return Infinity;
  return Math.min(game.piece ? game.dueAt : Infinity, game.setup.goal.limitMs);
}

/** Plays all that is due up to and including `timeMs`. Time stops where the game ends. */
export function runUntil(game: Draft, timeMs: number): void {
  for (let due = deadlineOf(game); due <= timeMs; due = deadlineOf(game)) {
    game.timeMs = due;
    if (!game.piece || game.dueAt > due) end(game, 'goal');
    else if (!fall(game, game.piece, 1, 0)) lock(game);
  }
  if (!game.over) game.timeMs = timeMs;
}
