import type { Action } from '../engine/actions.js';
import { advance, step } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import { judgeLock } from './planner-judge.js';

/** The game time between two actions that a plan allows for. */
export const PACE_MS = 120;

// Turns come first, while the piece still has room for them. One that the rule set lacks changes nothing.
const MOVES: Action[] = ['rotateCw', 'rotateCcw', 'rotate180', 'left', 'right'];

/**
 * The fewest actions, ending with a hard drop, that place the falling piece well; none without a piece.
 * It tries them on the engine itself, so kicks and gravity are those of the game's own rules.
 */
export function planMoves(state: GameState): Action[] {
  if (!state.piece) return [];
  const placeOf = ({ piece }: GameState) => piece!.x * 4 + piece!.rotation;
  // A Map also visits what is added on the way, which makes this a breadth-first search.
  const reached = new Map<number, [GameState, Action[]]>([[placeOf(state), [state, []]]]);
  let best: Action[] = [];
  let bestWorth = -Infinity;
  for (const [game, moves] of reached.values()) {
    const worth = judgeLock(step(game, 'hardDrop'));
    if (worth > bestWorth) {
      best = moves;
      bestWorth = worth;
    }
    for (const move of MOVES) {
      const moved = advance(step(game, move), PACE_MS);
      if (moved.piece && moved.pieces === state.pieces && !reached.has(placeOf(moved))) {
        reached.set(placeOf(moved), [moved, [...moves, move]]);
      }
    }
  }
  return [...best, 'hardDrop'];
}
