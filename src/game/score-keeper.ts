import { BehaviorSubject, Subject, Subscription, type Observable } from 'rxjs';
import type { ScoreEntry } from '../scores/entry.js';
import { canRank, standingOf, TABLE_SIZE } from '../scores/ranking.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../scores/store.js';
import { messageOf, watchTable } from '../scores/watch-table.js';

/** A result that never ranks is never listed, so only the last few are waited for. */
const MOST_AWAITED = 4;

/** A result that its store has not taken: `pending` while `save` runs, `unsaved` if that failed. */
interface Handed {
  readonly store: ScoreStore;
  readonly entry: ListedEntry;
}

/** Hands a game's results to its stores, and merges what those do not list yet into their tables. */
export class ScoreKeeper {
  readonly #live$: Observable<ListedEntry | null>;
  readonly #failed: (message: string) => void;
  readonly #handed$ = new BehaviorSubject<Handed[]>([]);
  readonly #refreshed$ = new Subject<void>();
  readonly #extraStores: ScoreStore[] = [];
  readonly #awaitingRanks: Subscription[] = [];

  constructor(live$: Observable<ListedEntry | null>, failed: (message: string) => void) {
    this.#live$ = live$;
    this.#failed = failed;
  }

  /** While it is watched, the store also receives this game's results. */
  watch(store: ScoreStore, category: string, top: number, next: (table: ScoreTable) => void): Subscription {
    let listed: ScoreTable | undefined;
    let live: ListedEntry | null = null;
    const emit = () => listed && next(this.#merge(listed, store, live, category, top));
    this.#extraStores.push(store);
    const watching = new Subscription(() => this.#extraStores.splice(this.#extraStores.indexOf(store), 1));
    watching.add(this.#handed$.subscribe(emit));
    watching.add(this.#live$.subscribe((entry) => ((live = entry), emit())));
    watching.add(
      watchTable(store, category, top, this.#refreshed$).subscribe((table) => ((listed = table), emit())),
    );
    return watching;
  }

  /** Saves to the game's store and every watched one. `ranked` hears the first place that any gives it. */
  save(entry: ScoreEntry, own: ScoreStore, ranked?: (rank: number) => void): void {
    const awaiting = new Subscription();
    if (ranked && this.#awaitingRanks.push(awaiting) > MOST_AWAITED)
      this.#awaitingRanks.shift()!.unsubscribe();
    for (const store of new Set([own, ...this.#extraStores])) {
      void this.#hand(store, entry).then(() => {
        if (!ranked || awaiting.closed || !canRank(entry)) return;
        const watching = watchTable(store, entry.category, TABLE_SIZE).subscribe(({ entries, status }) => {
          const place = byStanding(entries).findIndex(
            (row) => isSameResult(row, entry) && row.held !== 'pending',
          );
          if (place < 0 || status === 'loading' || awaiting.closed) return;
          awaiting.unsubscribe();
          ranked(place + 1);
        });
        awaiting.add(watching);
      });
    }
  }

  stopAwaitingRanks(): void {
    for (const awaiting of this.#awaitingRanks.splice(0)) awaiting.unsubscribe();
  }

  refresh(store: ScoreStore): void {
    store.refresh?.();
    this.#refreshed$.next();
    for (const handed of this.#handed$.value) {
      const { held, ...entry } = handed.entry;
      if (handed.store === store && held === 'unsaved') void this.#hand(store, entry);
    }
  }

  async #hand(store: ScoreStore, entry: ScoreEntry): Promise<void> {
    const others = () =>
      this.#handed$.value.filter((other) => other.store !== store || other.entry.id !== entry.id);
    const handed: Handed = { store, entry: { ...entry, held: 'pending' } };
    const left: Handed[] = [];
    this.#handed$.next([...others(), handed]);
    try {
      await store.save(entry);
    } catch (error) {
      left.push({ store, entry: { ...entry, held: 'unsaved' } });
      this.#failed(`The score was not saved: ${messageOf(error)}`);
    }
    if (this.#handed$.value.includes(handed)) this.#handed$.next([...others(), ...left]);
  }

  #merge(
    table: ScoreTable,
    store: ScoreStore,
    live: ListedEntry | null,
    category: string,
    top: number,
  ): ScoreTable {
    const handed = this.#handed$.value.filter((one) => one.store === store).map(({ entry }) => entry);
    let entries = table.entries;
    for (const entry of live ? [...handed, live] : handed) {
      const listed = !entry.live && entries.some((row) => isSameResult(row, entry));
      if (entry.category === category && !listed)
        entries = [...entries.filter(({ id }) => id !== entry.id), entry];
    }
    const unsaved = table.status === 'ready' && handed.some(({ held }) => held === 'unsaved');
    return {
      ...table,
      ...(store.refresh && { remote: true }),
      entries: byStanding(entries).slice(0, top),
      status: unsaved ? 'unsaved' : table.status,
    };
  }
}

/** Stable, so a store's own order settles ties, and a newcomer goes behind its equals. */
function byStanding(entries: readonly ListedEntry[]): ListedEntry[] {
  return entries.filter(canRank).sort((a, b) => standingOf(a) - standingOf(b));
}

/** The id is not enough: an older result of the same game may be listed, from when its tab was hidden. */
function isSameResult(a: ScoreEntry, b: ScoreEntry): boolean {
  return a.id === b.id && a.score === b.score;
}
