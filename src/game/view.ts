import type { Observable } from 'rxjs';
import type { GameState, PreviewPiece } from '../engine/index.js';
import { isPreset } from '../engine/options.js';
import { previewOf } from '../engine/views.js';
import { entryOf, type ScoreEntry } from '../scores/entry.js';
import type { ListedEntry } from '../scores/store.js';
import { statsOf, type OverReason, type Stats } from './events.js';
import type { Settings } from './settings.js';
import { sameFields, select } from './streams.js';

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

/** All that the streams show, changed in one go so that no two of them ever disagree. */
export interface View {
  readonly phase: Phase;
  readonly state: GameState | null;
  readonly settings: Settings;
  readonly clockMs: number;
  /** Set while a game runs. */
  readonly runningId?: string;
  readonly result: Result | null;
  readonly unfinished: GameState | null;
}

export function statsStream(view$: Observable<View>): Observable<Stats> {
  return select(
    view$,
    ({ state, settings }) =>
      statsOf(state ?? { score: 0, lines: 0, tetrises: 0, level: settings.startLevel, pieces: 0 }),
    sameFields,
  );
}

export function previewStream(view$: Observable<View>): Observable<Preview> {
  const dealt$ = select(
    view$,
    ({ state }) => state,
    (a, b) => a?.next === b?.next && a?.held === b?.held && a?.canHold === b?.canHold,
  );
  return select(dealt$, (state) => (state ? previewOf(state) : { next: [], held: null }));
}

/** A score of 0 and a preset game go into no table. */
export function isRecorded(state: GameState): boolean {
  return state.score > 0 && !isPreset(state.options);
}

/** The running game as a row of its table. */
export function liveEntryStream(view$: Observable<View>): Observable<ListedEntry | null> {
  const scored$ = select(
    view$,
    (view) => view,
    (a, b) => a.runningId === b.runningId && a.state?.score === b.state?.score && a.settings === b.settings,
  );
  return select(scored$, ({ runningId, state, settings }) =>
    runningId && state && isRecorded(state)
      ? { ...entryOf(state, runningId, settings.player, new Date().toISOString()), live: true }
      : null,
  );
}
