import type { Action, GameState, Tetromino } from '../../engine/index.js';
import type { PressKind } from '../../input/press.js';

/** How one piece was brought to its place. */
export interface Steering {
  /** The piece before its first move. */
  readonly entered: Tetromino;
  /** The presses that shifted or turned it. */
  readonly steps: number;
  readonly locked: Tetromino;
  /** The game just before the lock. */
  readonly before: GameState;
}

/** Gives a piece's extra presses, or null where finesse does not apply. */
export type Judge = (steering: Steering) => number | null;

export interface PiecePresses {
  readonly presses: number;
  readonly extraPresses: number | null;
}

/** A piece's presses, with the sums up to it. A continued game's sums leave out its earlier pieces. */
interface Counted extends PiecePresses {
  readonly sums: { readonly pieces: number; readonly presses: number; readonly extraPresses: number };
}

const STEPS: readonly Action[] = ['left', 'right', 'rotateCw', 'rotateCcw', 'rotate180'];
const NO_SUMS = { pieces: 0, presses: 0, extraPresses: 0 };

/** Counts the presses of a source's games. It goes by the number of locked pieces, so undo and redo need no copies. */
export class Tally {
  /** Those who want finesse, each with the way to judge it. */
  readonly judges: Judge[] = [];
  #options?: GameState['options'];
  #counted: Counted[] = [];
  #presses = 0;
  #steering: { entered?: Tetromino; steps: number; isPlain: boolean } = { steps: 0, isPlain: true };

  /** Call it before the move is made. */
  press(state: GameState, action: Action, { isRepeat, isDrag }: PressKind = {}): void {
    this.#follow(state);
    if (!isRepeat) this.#presses++;
    if (action === 'hold') {
      if (state.canHold) this.#steering = { steps: 0, isPlain: true };
      return;
    }
    const steering = this.#steering;
    steering.entered ??= state.piece ?? undefined;
    if (STEPS.includes(action)) steering.steps += isRepeat ? 0 : 1;
    else if (action !== 'hardDrop' && action !== 'spawn') steering.isPlain = false;
    if (isDrag) steering.isPlain = false;
  }

  lock(before: GameState, locked: Tetromino): PiecePresses {
    this.#follow(before);
    const { entered = before.piece, steps, isPlain } = this.#steering;
    const presses = this.#presses;
    const extraPresses =
      (isPlain && entered ? this.judges[0]?.({ entered, steps, locked, before }) : null) ?? null;
    const last = this.#counted[before.pieces - 1]?.sums ?? NO_SUMS;
    const sums = {
      pieces: last.pieces + 1,
      presses: last.presses + presses,
      extraPresses: last.extraPresses + (extraPresses ?? 0),
    };
    this.#counted[before.pieces] = { presses, extraPresses, sums };
    this.forgetPiece();
    return { presses, extraPresses };
  }

  /** The present piece's moves have been taken back. */
  forgetPiece(): void {
    this.#presses = 0;
    this.#steering = { steps: 0, isPlain: true };
  }

  figuresAt(state: GameState | null): { kpp: number; finesse: number } {
    const counted = state && state.options === this.#options ? this.#counted[state.pieces - 1] : undefined;
    const { pieces, presses, extraPresses } = counted?.sums ?? NO_SUMS;
    return { kpp: pieces && presses / pieces, finesse: extraPresses };
  }

  /** Each game has options of its own. */
  #follow({ options }: GameState): void {
    if (options === this.#options) return;
    this.#options = options;
    this.#counted = [];
    this.forgetPiece();
  }
}
