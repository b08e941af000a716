import type { ParsedGoal } from './goal.js';
import type { Options } from './options.js';
import type { Seed } from './random.js';
import type { RuleSet } from './rules/rule-set.js';
import type { Cell, Shape } from './shapes.js';
import type { Stack } from './stack.js';
import type { Tetromino } from './tetromino.js';

export type Spin = 'none' | 'mini' | 'full';

/** What one lock achieved. */
export interface Clear {
  readonly rows: number;
  /** All that the lock earned, without the points for dropping. */
  readonly points: number;
  readonly spin: Spin;
  /** How many clears came straight before this one; 0 where the rule set has no combos. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

export interface Lock {
  readonly piece: Tetromino;
  /** The rows that went, counted from the floor before they did. */
  readonly clearedRows: readonly number[];
  /** How far a hard drop took the piece. */
  readonly dropped: number;
  readonly clear: Clear;
  /** Garbage rows that then lifted the stack. */
  readonly risen: number;
}

/** @internal A row of garbage that waits to rise. */
export interface QueuedRow {
  readonly hole: number;
  /** The game time from which it may rise. */
  readonly readyAt: number;
}

/** @internal What stays the same for a whole game. */
export interface Setup {
  readonly rules: RuleSet;
  readonly seed: Seed;
  readonly goal: ParsedGoal;
  /** Only in a versus game: what a lock does to the garbage. Gives how many rows rose. */
  readonly exchange?: (game: Draft, clear: Clear) => number;
}

/** A state while a step still changes it. Nothing outside the engine sees one. */
export interface Draft {
  score: number;
  lines: number;
  tetrises: number;
  level: number;
  /** Locked pieces. */
  pieces: number;
  /** Garbage rows cleared under a `dig` goal. */
  dug: number;
  /** In versus, the garbage rows that wait to rise. */
  incoming: number;
  /** In versus, the rows sent so far, after cancelling. */
  sent: number;
  /** Milliseconds of play, without pauses. */
  timeMs: number;
  over: boolean;
  /** Why the game is over. */
  ending: 'topout' | 'goal' | null;
  /** Null while waiting in manual spawn, and once over. */
  piece: Tetromino | null;
  next: readonly Shape[];
  held: Shape | null;
  /** False from a hold until the next lock. */
  canHold: boolean;
  spin: Spin;
  spawn: 'auto' | 'manual';
  /** A new object at each lock, which is the only time that the locked cells change. */
  lastLock: Lock | null;
  /** The options that the game began with, defaults filled in. */
  options: Options;

  /** @internal */ setup: Setup;
  /** @internal */ stack: Stack;
  /** @internal */ heldColour: number;
  /** @internal How many shapes have joined `next`. */
  dealt: number;
  /** @internal A bit for each shape still in the bag. */
  bag: number;
  /** @internal When the piece next falls or, if it rests by then, locks. */
  dueAt: number;
  /** @internal Turns since the last lock. */
  turns: number;
  /** @internal Clears in a row so far. */
  clearStreak: number;
  /** @internal Whether the last clear was a tetris or a T-spin. */
  chained: boolean;
  /** @internal */ resting: boolean;
  /** @internal */ touchedDown: boolean;
  /** @internal */ resetsLeft: number;
  /** @internal */ lowestRow: number;
  /** @internal */ upwardKicks: number;
  /** @internal The rows of `incoming`, oldest first. */
  queued: readonly QueuedRow[];
  /** @internal How many holes have been drawn: one for each row of a dig, and for each attack. */
  holes: number;
  /** @internal */ lastHole: number;
}

export type GameState = Readonly<Draft>;

/** A coming or held piece. */
export interface PreviewPiece {
  readonly shape: Shape;
  readonly colour: number;
  /** In rotation 0, from the piece's own bottom left. */
  readonly cells: readonly Cell[];
}

/** @internal Copies field by field, which measures over twice as fast as a spread. */
export function draftOf(state: GameState): Draft {
  return {
    score: state.score,
    lines: state.lines,
    tetrises: state.tetrises,
    level: state.level,
    pieces: state.pieces,
    dug: state.dug,
    incoming: state.incoming,
    sent: state.sent,
    timeMs: state.timeMs,
    over: state.over,
    ending: state.ending,
    piece: state.piece,
    next: state.next,
    held: state.held,
    canHold: state.canHold,
    spin: state.spin,
    spawn: state.spawn,
    lastLock: state.lastLock,
    options: state.options,
    setup: state.setup,
    stack: state.stack,
    heldColour: state.heldColour,
    dealt: state.dealt,
    bag: state.bag,
    dueAt: state.dueAt,
    turns: state.turns,
    clearStreak: state.clearStreak,
    chained: state.chained,
    resting: state.resting,
    touchedDown: state.touchedDown,
    resetsLeft: state.resetsLeft,
    lowestRow: state.lowestRow,
    upwardKicks: state.upwardKicks,
    queued: state.queued,
    holes: state.holes,
    lastHole: state.lastHole,
  };
}
