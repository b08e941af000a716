import {
  distinctUntilChanged,
  EMPTY,
  map,
  pipe,
  switchMap,
  type Observable,
  type OperatorFunction,
} from 'rxjs';
import { parseGoal, type ParsedGoal } from '../engine/goal.js';
import type { GameState, PreviewPiece } from '../engine/index.js';
import { previewOf } from '../engine/views.js';
import { sameFields } from '../platform/same-fields.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { Configuration } from '../settings/configuration.js';
import type { Preferences, Settings } from '../settings/settings.js';
import { statsOf, type OverReason, type Stats } from './events.js';
import type { SavedGame } from './solo/run.js';

export type Phase = 'menu' | 'playing' | 'paused' | 'over' | 'closed';

export interface Preview {
  readonly next: readonly PreviewPiece[];
  readonly held: PreviewPiece | null;
}

/** How the last game ended. */
export interface Result {
  readonly entry: ScoreEntry;
  readonly reason: OverReason;
  /** Its place among the best 100, once a store has listed it there. */
  readonly rank?: number;
}

/** What a kind of game can do. */
export interface Abilities {
  /** Keys, touches and pads play it. A game that is played elsewhere is only shown. */
  readonly steerable: boolean;
  /** Its board shows the menus and the result. */
  readonly hasCards: boolean;
  /** Play goes on by itself. A puzzle waits for each move. */
  readonly piecesFall: boolean;
}

/** All that there is to show, changed in one go so that no two panels ever disagree. */
export interface View extends Abilities {
  readonly phase: Phase;
  /** Null in the menu and when closed. */
  readonly state: GameState | null;
  /** The settings in force. The rule settings stay those of the game on show, and `player` the running game's. */
  readonly settings: Settings;
  readonly goal: ParsedGoal;
  /** The settings of the next game. */
  readonly upcoming: Settings;
  /** The next game's category if no other game were imposed. */
  readonly ownCategory: string;
  readonly preferences: Preferences;
  readonly clockMs: number;
  /** The game that is playing or paused. */
  readonly running: { readonly id: string; readonly saved: SavedGame } | null;
  readonly result: Result | null;
  /** The game that Continue would go on with. */
  readonly unfinished: GameState | null;
  /** The menu is on show because another tab has continued the game. */
  readonly movedAway: boolean;
  /** Set during "Ready, go". The phase is `playing` then, and game time stands still. */
  readonly countdown: 'ready' | 'go' | null;
  /** A position is on show, and the first move begins play. */
  readonly waitsForMove: boolean;
  /** There is a piece or a move to take back. */
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** A new object at each undo or redo of this game. */
  readonly travel: { readonly way: 'undo' | 'redo' } | null;
  /** Whose the running or unfinished game is. Empty while it follows the name field. */
  readonly ownerName: string;
  /** A result under the name that is being typed for it. */
  readonly draft: ScoreEntry | null;
  /** Goes up whenever `remember="off"` makes a clean start for the next player. */
  readonly visit: number;
  /** False where play began by itself, and must leave the focus where it is. */
  readonly wantsFocus: boolean;
}

export function menuView({ upcoming: settings, own, preferences }: Configuration): View {
  const goal = parseGoal(settings.goal);
  return {
    phase: 'menu',
    state: null,
    settings,
    goal,
    upcoming: settings,
    ownCategory: own.category,
    preferences,
    clockMs: goal.clockMs(0),
    running: null,
    result: null,
    unfinished: null,
    movedAway: false,
    countdown: null,
    waitsForMove: false,
    canUndo: false,
    canRedo: false,
    travel: null,
    ownerName: '',
    draft: null,
    visit: 0,
    wantsFocus: true,
    steerable: true,
    hasCards: true,
    piecesFall: true,
  };
}

/** A part of the view, whenever that part changes. */
export function select<Value>(
  pick: (view: View) => Value,
  same?: (a: Value, b: Value) => boolean,
): OperatorFunction<View, Value> {
  return pipe(map(pick), distinctUntilChanged(same));
}

/** A plain record made from the view, whenever one of its fields changes. */
export function selectRecord<Fields extends object>(
  pick: (view: View) => Fields,
): OperatorFunction<View, Fields> {
  return select(pick, sameFields);
}

export const isRunning = (phase: Phase): boolean => phase === 'playing' || phase === 'paused';

export function statsIn({ state, settings }: View): Stats {
  return statsOf(state ?? { score: 0, lines: 0, tetrises: 0, level: settings.startLevel, pieces: 0 });
}

export function selectPreview(): OperatorFunction<View, Preview> {
  return pipe(
    select(
      ({ state }) => state,
      (a, b) => a?.next === b?.next && a?.held === b?.held && a?.canHold === b?.canHold,
    ),
    map((state) => (state ? previewOf(state) : { next: [], held: null })),
  );
}

/** A stream that runs for as long as something holds for the view. */
export function during<Value>(
  holds: (view: View) => boolean,
  stream: () => Observable<Value>,
): OperatorFunction<View, Value> {
  return pipe(
    select(holds),
    switchMap((on) => (on ? stream() : EMPTY)),
  );
}

/** A result under the name that is being typed for it, if any. */
export function asTyped(entry: ScoreEntry, draft: View['draft']): ScoreEntry {
  return draft?.id === entry.id ? draft : entry;
}
