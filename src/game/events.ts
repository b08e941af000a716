import type { Cell, Clear, GameState, Shape } from '../engine/index.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { ScoreStore } from '../scores/stores/store.js';
import type { Tally } from './presses/tally.js';

export type Stats = Pick<GameState, 'score' | 'lines' | 'tetrises' | 'level' | 'pieces'>;
export type OverReason = 'topout' | 'goal' | 'stopped' | 'closed' | 'removed';
export type ErrorCode = 'attribute' | 'action' | 'storage' | 'replay' | 'load' | 'diagram' | 'room';

/** `winner` is a seat, or null for a drawn round. */
interface MatchScore {
  winner: 0 | 1 | null;
  wins: [number, number];
}

/** Best first. Equals share a place. */
interface RoomPlaces {
  places: { id: string; name: string; place: number; points: number }[];
}

export interface TetrisEventDetails {
  'tetris-beforestart': { continued: boolean };
  'tetris-start': { id: string; category: string; player: string };
  'tetris-pause': null;
  'tetris-resume': null;
  'tetris-close': null;
  'tetris-lock': Stats & { shape: Shape; cells: Cell[]; presses: number; extraPresses: number | null };
  'tetris-score': Stats;
  'tetris-level': Stats;
  'tetris-clear': Clear;
  'tetris-over': { entry: ScoreEntry; reason: OverReason };
  'tetris-record': { entry: ScoreEntry; rank: number };
  'tetris-stored': {
    entry: ScoreEntry;
    rank: number | null;
    best: number | null;
    storage: string | ScoreStore;
  };
  'tetris-refused': { entry: ScoreEntry; status: number; message: string; storage: string | ScoreStore };
  'tetris-puzzle-over': { solved: boolean };
  'tetris-round': MatchScore;
  'tetris-match-over': MatchScore;
  'tetris-room-join': { code: string; link: string };
  'tetris-room-change': null;
  'tetris-room-round': RoomPlaces;
  'tetris-room-over': RoomPlaces;
  'tetris-error': { code: ErrorCode; message: string };
}

export type TetrisEventMap = { [Type in keyof TetrisEventDetails]: CustomEvent<TetrisEventDetails[Type]> };

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends TetrisEventMap {}
}

/** A value of `events$`. Only `tetris-close` and `tetris-beforestart` have `cancel`. */
export type GameEvent = {
  [Type in keyof TetrisEventDetails]: { type: Type; detail: TetrisEventDetails[Type]; cancel?(): void };
}[keyof TetrisEventDetails];

export function statsOf({ score, lines, tetrises, level, pieces }: Stats): Stats {
  return { score, lines, tetrises, level, pieces };
}

/** The events that lie between two states, at most one lock apart. The tally counts that lock. */
export function eventsBetween(before: GameState, after: GameState, tally: Tally): GameEvent[] {
  const events: GameEvent[] = [];
  const add = (type: 'tetris-score' | 'tetris-level') => events.push({ type, detail: statsOf(after) });
  if (after.lastLock && after.lastLock !== before.lastLock) {
    const { piece } = after.lastLock;
    const detail = {
      ...statsOf(after),
      shape: piece.shape,
      cells: piece.cells,
      ...tally.lock(before, piece),
    };
    events.push({ type: 'tetris-lock', detail });
    if (after.lastLock.clear.rows) events.push({ type: 'tetris-clear', detail: { ...after.lastLock.clear } });
  }
  if (after.score !== before.score) add('tetris-score');
  if (after.level !== before.level) add('tetris-level');
  return events;
}
