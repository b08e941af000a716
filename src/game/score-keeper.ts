import {
  BehaviorSubject,
  catchError,
  combineLatest,
  defer,
  EMPTY,
  filter,
  from,
  map,
  merge,
  Observable,
  of,
  share,
  Subject,
  switchMap,
  take,
  takeUntil,
} from 'rxjs';
import type { ScoreEntry } from '../scores/entry.js';
import { nextTry } from '../scores/load-once.js';
import { openStore } from '../scores/open-store.js';
import { isInPeriod } from '../scores/period.js';
import { canRank, TABLE_SIZE } from '../scores/ranking.js';
import type { ScoreStore, ScoreTable } from '../scores/store.js';
import { messageOf, watchTable } from '../scores/watch-table.js';
import type { GameEvent } from './events.js';
import { liveRows, placeIn, withUnlisted } from './merged-table.js';
import type { Destination, Placing } from './score-placing.js';
import type { AwaitedGame, Placings } from './score-placings.js';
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

/** A result on its way to a store. */
interface Sending extends Destination {
  readonly answered: Promise<void>;
}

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
  /** The last few finished games, the oldest first. */
  readonly #awaited$ = new BehaviorSubject<AwaitedGame[]>([]);
  /** Null until its file has loaded. */
  readonly #placings$ = new BehaviorSubject<Placings | null>(null);
  readonly #otherStorages = new Set<{ storage: Storage; period?: string }>();
  #ownTable$?: Observable<ScoreTable>;
  #settings!: View['settings'];

  readonly placings$ = this.#placings$.pipe(switchMap((placings) => placings?.all$ ?? of(null)));

  constructor(view$: Observable<View>, report: Report) {
    this.#view$ = view$;
    this.#report = report;
    view$.subscribe(({ settings }) => (this.#settings = settings));
    // Fetched at the first start, while the network is still there, and again at the end of each game.
    view$
      .pipe(
        filter(({ running }) => !!running),
        take(1),
        switchMap(() => this.#awaited$),
        switchMap((awaited) => this.#loadPlacings(awaited)),
        take(1),
      )
      .subscribe(({ Placings }) =>
        this.#placings$.next(new Placings(this.#saves, this.#awaited$, this.#refreshed$, report)),
      );
  }

  table(query: TableQuery): Observable<ScoreTable> {
    if (Object.values(query).some(Boolean)) return this.#watch(query);
    return (this.#ownTable$ ??= this.#watch({}).pipe(
      share({ connector: () => new BehaviorSubject<ScoreTable | null>(null) }),
      filter(Boolean),
    ));
  }

  placing(query: TableQuery): Observable<Placing | null> {
    return this.#placings$.pipe(
      switchMap((placings) => placings?.inTable(chosenTables(this.#view$, query)) ?? of(null)),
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
  save(entry: ScoreEntry, own: Storage): Sending[] {
    const sendings = new Map<ScoreStore, Sending>();
    for (const { storage, period: shown = this.#settings.period } of [
      { storage: own, period: undefined },
      ...this.#otherStorages,
    ]) {
      const store = openStore(storage);
      const period = isInPeriod(entry, shown) ? shown : 'all';
      if (!sendings.has(store))
        sendings.set(store, { storage, period, answered: this.#saves.send(store, entry, period) });
    }
    return [...sendings.values()];
  }

  /** Saves a finished game at once, and emits the first place among the best 100 that any of its stores gives it. */
  saveAndRank(entry: ScoreEntry, own: Storage): Observable<number> {
    const sendings = this.save(entry, own);
    if (!canRank(entry)) return EMPTY;
    const givenUp$ = this.#awaited$.pipe(filter((awaited) => !awaited.includes(game)));
    const game: AwaitedGame = { entry, sendings, givenUp$ };
    this.#awaited$.next([...this.#awaited$.value, game].slice(-MOST_AWAITED));
    const tables = sendings.map(({ storage, period, answered }) =>
      from(answered).pipe(
        switchMap(() =>
          watchTable(openStore(storage), { category: entry.category, period, top: TABLE_SIZE }),
        ),
      ),
    );
    return merge(...tables).pipe(
      map((table) => placeIn(table, entry)),
      filter((place) => place > 0),
      take(1),
      takeUntil(givenUp$),
    );
  }

  stopAwaitingRanks(): void {
    this.#awaited$.next([]);
  }

  /** A failure is reported, and tried again, only while a result waits for the file. */
  #loadPlacings(awaited: AwaitedGame[]): Observable<{ Placings: typeof Placings }> {
    return defer(() => import('./score-placings.js')).pipe(
      catchError((error, again$) => {
        if (!awaited.length) return EMPTY;
        this.#report({
          type: 'tetris-error',
          detail: { code: 'load', message: `A part did not load: ${messageOf(error)}` },
        });
        return nextTry(this.#refreshed$).pipe(switchMap(() => again$));
      }),
    );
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
