/** How a fumen's pieces are played. */
import { step, Tetromino, type GameState } from '../../engine/index.js';
import { lock } from '../../engine/lifecycle.js';
import { formOf, SHAPES } from '../../engine/shapes.js';
import { fits } from '../../engine/stack.js';
import { draftOf } from '../../engine/state.js';
import type { DiagramPage, Position } from '../../position/position.js';

export const isFull = (row: string) => !row.includes('.');

/** The stack to play on. A fumen's full rows are only a picture of a clear. */
export function firstStack({ pages, played }: Position): string[] {
  return pages[0].stack.filter((row) => !(played && isFull(row))).map((row) => row.toUpperCase());
}

/** A page's piece as the engine has it. A puzzle has no full rows, so a piece above a fumen's comes down. */
export function placementOn({ stack, piece }: DiagramPage): Tetromino | undefined {
  if (!piece) return;
  const { shape, cells } = piece;
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  const fullBelow = [...stack].reverse().slice(0, Math.max(0, bottom)).filter(isFull).length;
  return [0, 1, 2, 3]
    .map((rotation) => formOf(shape, rotation))
    .map((form) => new Tetromino(form, SHAPES.indexOf(shape), left - form.left, bottom - form.bottom))
    .find((tetromino) => String(tetromino.cells) === String(cells))
    ?.moved(0, -fullBelow);
}

export function lockedAt(state: GameState, piece: Tetromino): GameState {
  const locked = draftOf({ ...state, piece });
  lock(locked);
  return locked;
}

/** A state for each piece, in its place and not yet locked, and then the state that they leave. */
export function playOut(first: GameState, placements: readonly Tetromino[]): GameState[] {
  let state = first;
  const steps = placements.map((piece, index) => {
    if (!fits(state.stack, piece.form, piece.x, piece.y)) {
      throw new Error(`Piece ${index + 1} of the solution, ${piece.shape}, does not fit in its place.`);
    }
    const inHand = state.piece?.shape === piece.shape ? state : step(state, 'hold');
    const placed = { ...inHand, piece, over: false, ending: null };
    state = lockedAt(placed, piece);
    return placed;
  });
  return [...steps, { ...state, piece: null }];
}
