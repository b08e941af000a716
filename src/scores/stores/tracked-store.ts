import { combineLatest, defer, finalize, map, shareReplay, Subject, type Observable } from 'rxjs';
import { resultOf, warn } from '../../platform/errors.js';
import type { Submission } from '../model/delivery.js';
import type { ScoreEntry } from '../model/entry.js';
import { namePeriod } from '../model/period.js';
import { withSubmissions } from '../model/rows.js';
import type { Listing } from '../model/table.js';
import { listingsOf } from './listings.js';
import { openStore } from './open-store.js';
import { asListed, Saves } from './saves.js';
import type { ScoreStore } from './store.js';

/** One table of a store, and what has become of this device's results in its category. */
export interface TableReport {
  /** The best 100, with the results that are on their way. */
  readonly table: Listing;
  /** The oldest first. */
  readonly submissions: readonly Submission[];
}

/** Any store, as the game sees it: it never throws, reads each table once for all, and tells what became of each result. */
export class TrackedStore {
  readonly #store: ScoreStore;
  readonly #saves: Saves;
  readonly #listings = new Map<string, Observable<Listing>>();
  readonly #refreshed$ = new Subject<void>();

  constructor(store: ScoreStore) {
    this.#store = store;
    this.#saves = new Saves(store);
  }

  /** `player` is the page's, or empty. */
  watch(category: string, period: string, player: string): Observable<TableReport> {
    const reported$ = this.#store.deliveries?.(player);
    return combineLatest([reported$ ?? this.#saves.all$, defer(() => this.#listing(category, period))]).pipe(
      map(([all, listing]): TableReport => {
        const own = all.filter(({ entry }) => entry.category === category);
        if (reported$) return { table: listing, submissions: own };
        const hasFailed =
          listing.status === 'ready' && own.some(({ delivery }) => delivery.state === 'queued');
        return {
          table: { ...withSubmissions(listing, own, period), ...(hasFailed && { status: 'unsaved' }) },
          submissions: own.map((submission) => asListed(submission, listing)),
        };
      }),
    );
  }

  save(entry: ScoreEntry, period: string, player: string): void {
    if (this.#store.deliveries) void this.#store.save(entry, { period, player });
    else void this.#saves.save(entry, period);
  }

  refresh(): void {
    this.#askAgain(() => this.#store.refresh?.());
  }

  /** A refresh by the clock, which must not cancel a slow answer again and again. */
  poll(): void {
    this.#askAgain(() => (this.#store.poll ? this.#store.poll() : this.#store.refresh?.()));
  }

  #askAgain(ask: () => void): void {
    const failure = resultOf(ask);
    if (failure instanceof Error) warn(`The store did not refresh: ${failure.message}`);
    this.#saves.retryFailed();
    this.#refreshed$.next();
  }

  #listing(category: string, period: string): Observable<Listing> {
    // This week's table is another than last week's.
    const key = `${period} ${namePeriod(period, Date.now())} ${category}`;
    const listing$ =
      this.#listings.get(key) ??
      listingsOf(this.#store, category, period, this.#refreshed$).pipe(
        map((listing) => (this.#store.refresh ? { ...listing, remote: true } : listing)),
        finalize(() => this.#listings.delete(key)),
        shareReplay({ bufferSize: 1, refCount: true }),
      );
    this.#listings.set(key, listing$);
    return listing$;
  }
}

const tracked = new WeakMap<ScoreStore, TrackedStore>();

export function trackStore(storage: string | ScoreStore): TrackedStore {
  const store = openStore(storage);
  const known = tracked.get(store) ?? new TrackedStore(store);
  tracked.set(store, known);
  return known;
}
