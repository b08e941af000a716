import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  Observable,
  of,
  shareReplay,
  skip,
  startWith,
  Subject,
  switchMap,
  take,
  takeUntil,
  takeWhile,
} from 'rxjs';
import type { ScoreEntry } from '../scores/entry.js';
import { isOnDevice, openStore } from '../scores/open-store.js';
import { isInPeriod } from '../scores/period.js';
import { canRank, TABLE_SIZE } from '../scores/ranking.js';
import type { ScoreStore, ScoreTable } from '../scores/store.js';
import { LOADING, messageOf, watchTable } from '../scores/watch-table.js';
import type { GameEvent } from './events.js';
import { liveRows, withUnlisted } from './merged-table.js';
import { placingOf, type Destination, type Placing } from './score-placing.js';
import { Saves } from './score-saves.js';
import { chosenTables } from './score-tables.js';
import type { Scores, TableQuery } from './scores.js';
import type { View } from './view.js';

export { isRecorded } from './merged-table.js';

/** Fires one of the game's events. */
type Report = (event: GameEvent) => void;
type Storage = string | ScoreStore;

/** A result that never ranks is never listed, so only the last few are waited for. */
const MOST_AWAITED = 4;

const shareLatest = <Value>() => shareReplay<Value>({ bufferSize: 1, refCount: true });

/** Hands a game's results to its stores, and shows their tables. */
export class ScoreKeeper implements Scores {
  readonly #view$: Observable<View>;
  readonly #report: Report;
  readonly #saves = new Saves((error) =>
    this.#report({
      type: 'tetris-error',
      detail: { code: 'storage', message: `The score was not saved: ${messageOf(error)}` },
    }),
  );
  readonly #refreshed$ = new Subject<void>();
  /** The last finished game, unless it cannot rank. */
  readonly #finished$ = new BehaviorSubject<{ entry?: ScoreEntry; placings: Observable<Placing>[] }>({
    placings: [],
  });
  readonly #stopAwaiting$ = new Subject<void>();
  readonly #otherStorages = new Set<{ storage: Storage; period?: string }>();
  #ownTable$?: Observable<ScoreTable>;
  #settings!: View['settings'];

  readonly placings$ = this.#finished$.pipe(
    switchMap(({ placings }) => (placings.length ? combineLatest(placings) : of([]))),
    map((placings) => placings.sort((a, b) => Number(b.shared) - Number(a.shared))),
  );

  constructor(view$: Observable<View>, report: Report) {
    this.#view$ = view$;
    this.#report = report;
    view$.subscribe(({ settings }) => (this.#settings = settings));
  }

  table(query: TableQuery): Observable<ScoreTable> {
    if (Object.values(query).some(Boolean)) return this.#watch(query);
    return (this.#ownTable$ ??= this.#watch({}).pipe(shareLatest()));
  }

  placing(query: TableQuery): Observable<Placing | null> {
    return combineLatest([this.#finished$, chosenTables(this.#view$, query)]).pipe(
      switchMap(([{ entry }, { storage, category, period }]) =>
        merge(
          of(null),
          entry?.category === category && isInPeriod(entry, period)
            ? this.#place(entry, { storage, period, shared: !isOnDevice(storage) })
            : EMPTY,
        ),
      ),
    );
  }

  alsoSavingTo(storage: Storage, period?: string): Observable<never> {
    return new Observable(() => {
      const other = { storage, period };
      this.#otherStorages.add(other);
      return () => void this.#otherStorages.delete(other);
    });
  }

  refresh(storage?: Storage): void {
    const storages = storage
      ? [storage]
      : [this.#settings.storage, ...[...this.#otherStorages].map((other) => other.storage)];
    for (const store of new Set(storages.map(openStore))) {
      store.refresh?.();
      this.#saves.retryFailed(store);
    }
    this.#refreshed$.next();
  }

  /** Saves to the game's own store and the others, each once. */
  save(entry: ScoreEntry, own: Storage): Destination[] {
    const destinations = new Map<ScoreStore, Destination>();
    for (const { storage, period = this.#settings.period } of [
      { storage: own, period: undefined },
      ...this.#otherStorages,
    ]) {
      const store = openStore(storage);
      if (destinations.has(store)) continue;
      const destination = {
        storage,
        period: isInPeriod(entry, period) ? period : 'all',
        shared: !isOnDevice(storage),
      };
      destinations.set(store, destination);
      void this.#saves.send(store, entry, destination.period);
    }
    return [...destinations.values()];
  }

  /** Saves a finished game at once, and emits the first place among the best 100 that any of its stores gives it. */
  saveAndRank(entry: ScoreEntry, own: Storage): Observable<number> {
    const destinations = this.save(entry, own);
    const placings = canRank(entry)
      ? destinations.map((to) => this.#place(entry, to).pipe(shareLatest()))
      : [];
    this.#finished$.next({ entry: placings[0] && entry, placings });
    const givenUp$ = merge(this.#stopAwaiting$, this.#finished$.pipe(skip(MOST_AWAITED)));
    for (const placing$ of placings) this.#announce(placing$.pipe(takeUntil(givenUp$)));
    return merge(...placings).pipe(
      map(({ rank = Infinity }) => rank),
      filter((rank) => rank <= TABLE_SIZE),
      take(1),
      takeUntil(givenUp$),
    );
  }

  stopAwaitingRanks(): void {
    this.#stopAwaiting$.next();
  }

  /** Tells of each refusal of a finished game, until the store takes it. */
  #announce(placing$: Observable<Placing>): void {
    placing$
      .pipe(
        filter(({ entry, refusal }) => !entry.held || !!refusal),
        takeWhile(({ refusal }) => !!refusal, true),
        distinctUntilChanged(
          (a, b) => a.entry.name === b.entry.name && a.refusal?.message === b.refusal?.message,
        ),
      )
      .subscribe(({ entry: { held, ...entry }, refusal, storeRank, storage }) =>
        this.#report(
          refusal
            ? { type: 'tetris-refused', detail: { entry, ...refusal, storage } }
            : { type: 'tetris-stored', detail: { entry, rank: storeRank ?? null, storage } },
        ),
      );
  }

  #place({ id, category }: ScoreEntry, destination: Destination): Observable<Placing> {
    const store = openStore(destination.storage);
    const choice = { category, period: destination.period, top: TABLE_SIZE };
    const save$ = this.#saves.all$.pipe(
      map(() => this.#saves.newest(store, id)),
      filter(Boolean),
      distinctUntilChanged(),
    );
    const table$ = save$.pipe(
      filter(({ entry }) => !entry.held),
      take(1),
      switchMap(() => watchTable(store, choice, this.#refreshed$)),
      startWith(LOADING),
    );
    return combineLatest([save$, table$]).pipe(map(([save, table]) => placingOf(destination, save, table)));
  }

  #watch(query: TableQuery): Observable<ScoreTable> {
    return chosenTables(this.#view$, query).pipe(
      switchMap((choice) => {
        const store = openStore(choice.storage);
        const listed$ = watchTable(store, choice, this.#refreshed$);
        return combineLatest([this.#saves.all$, liveRows(this.#view$), listed$]).pipe(
          map(([saves, live, listed]) => {
            const untaken = saves.flatMap((save) =>
              save.store === store && save.entry.held ? save.entry : [],
            );
            return {
              ...withUnlisted(listed, [...untaken, ...live], choice),
              ...(store.refresh && { remote: true }),
            };
          }),
        );
      }),
    );
  }
}
