import {
  BehaviorSubject,
  combineLatest,
  EMPTY,
  filter,
  map,
  merge,
  mergeMap,
  Observable,
  shareReplay,
  skip,
  Subject,
  switchMap,
  take,
  takeUntil,
} from 'rxjs';
import type { GameState } from '../engine/index.js';
import { isPreset } from '../engine/options.js';
import { entryOf, type ScoreEntry } from '../scores/entry.js';
import { openStore } from '../scores/open-store.js';
import { canRank, TABLE_SIZE } from '../scores/ranking.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../scores/store.js';
import { messageOf, watchTable } from '../scores/watch-table.js';
import type { GameEvent } from './events.js';
import { placeIn, withUnlisted } from './merged-table.js';
import type { Scores, TableQuery } from './scores.js';
import { sameFields, select, type View } from './view.js';

/** Fires one of the game's events. */
type Report = (event: GameEvent) => void;
type Storage = string | ScoreStore;

/** A result that never ranks is never listed, so only the last few are waited for. */
const MOST_AWAITED = 4;

/** A result that its store has not taken: `pending` while `save` runs, `unsaved` if that failed. */
interface Untaken {
  readonly store: ScoreStore;
  readonly entry: ListedEntry;
}

/** A score of 0 and a preset game go into no table. */
export function isRecorded(state: GameState): boolean {
  return state.score > 0 && !isPreset(state.options);
}

/** The running game as a row of its table. */
function liveRows(view$: Observable<View>): Observable<ListedEntry[]> {
  return view$.pipe(
    select(
      (view) => view,
      (a, b) => a.running === b.running && a.state?.score === b.state?.score && a.settings === b.settings,
    ),
    select(({ running, state, settings }) =>
      running && state && isRecorded(state)
        ? entryOf(state, running.id, settings.player, new Date().toISOString())
        : null,
    ),
    map((entry) => (entry ? [{ ...entry, live: true }] : [])),
  );
}

/** Hands a game's results to its stores, and shows their tables. */
export class ScoreKeeper implements Scores {
  readonly #view$: Observable<View>;
  readonly #report: Report;
  readonly #untaken$ = new BehaviorSubject<Untaken[]>([]);
  readonly #refreshed$ = new Subject<void>();
  readonly #finished$ = new Subject<void>();
  readonly #stopAwaiting$ = new Subject<void>();
  readonly #otherStorages: Storage[] = [];
  #ownTable$?: Observable<ScoreTable>;

  constructor(view$: Observable<View>, report: Report) {
    this.#view$ = view$;
    this.#report = report;
  }

  table(query: TableQuery): Observable<ScoreTable> {
    if (Object.values(query).some(Boolean)) return this.#watch(query);
    return (this.#ownTable$ ??= this.#watch({}).pipe(shareReplay({ bufferSize: 1, refCount: true })));
  }

  alsoSavingTo(storage: Storage): Observable<never> {
    return new Observable(() => {
      this.#otherStorages.push(storage);
      return () => void this.#otherStorages.splice(this.#otherStorages.indexOf(storage), 1);
    });
  }

  refresh(storage: Storage): void {
    const store = openStore(storage);
    store.refresh?.();
    this.#refreshed$.next();
    for (const untaken of this.#untaken$.value) {
      const { held, ...entry } = untaken.entry;
      if (untaken.store === store && held === 'unsaved') void this.#saveTo(store, entry);
    }
  }

  /** Saves to the game's own store and the others. Each promise gives a store that has answered. */
  save(entry: ScoreEntry, own: Storage): Promise<ScoreStore>[] {
    const stores = new Set([own, ...this.#otherStorages].map(openStore));
    return [...stores].map((store) => this.#saveTo(store, entry));
  }

  /** Saves a finished game at once, and emits the first place that any of its stores gives it. */
  saveAndRank(entry: ScoreEntry, own: Storage): Observable<number> {
    const saves = this.save(entry, own);
    this.#finished$.next();
    if (!canRank(entry)) return EMPTY;
    return merge(...saves).pipe(
      mergeMap((store) => watchTable(store, entry.category, TABLE_SIZE)),
      map((table) => placeIn(table, entry)),
      filter((place) => place > 0),
      take(1),
      takeUntil(merge(this.#stopAwaiting$, this.#finished$.pipe(skip(MOST_AWAITED - 1)))),
    );
  }

  stopAwaitingRanks(): void {
    this.#stopAwaiting$.next();
  }

  #watch(query: TableQuery): Observable<ScoreTable> {
    const complete = ({ settings }: View) => ({
      storage: query.storage ?? settings.storage,
      category: query.category ?? settings.category,
      top: query.top ?? settings.top,
    });
    return this.#view$.pipe(
      select(complete, sameFields),
      switchMap(({ storage, category, top }) => {
        const store = openStore(storage);
        const listed$ = watchTable(store, category, top, this.#refreshed$);
        return combineLatest([this.#untaken$, liveRows(this.#view$), listed$]).pipe(
          map(([untaken, live, listed]) => {
            const own = untaken.filter((one) => one.store === store).map(({ entry }) => entry);
            return {
              ...withUnlisted(listed, [...own, ...live], category, top),
              ...(store.refresh && { remote: true }),
            };
          }),
        );
      }),
    );
  }

  async #saveTo(store: ScoreStore, entry: ScoreEntry): Promise<ScoreStore> {
    const others = () =>
      this.#untaken$.value.filter((other) => other.store !== store || other.entry.id !== entry.id);
    const pending: Untaken = { store, entry: { ...entry, held: 'pending' } };
    const unsaved: Untaken[] = [];
    this.#untaken$.next([...others(), pending]);
    try {
      await store.save(entry);
    } catch (error) {
      unsaved.push({ store, entry: { ...entry, held: 'unsaved' } });
      this.#report({
        type: 'tetris-error',
        detail: { code: 'storage', message: `The score was not saved: ${messageOf(error)}` },
      });
    }
    // A later result of the same game may have taken its place.
    if (this.#untaken$.value.includes(pending)) this.#untaken$.next([...others(), ...unsaved]);
    return store;
  }
}
