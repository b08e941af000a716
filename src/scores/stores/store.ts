import type { Observable } from 'rxjs';
import type { Replay } from '../../replay/format.js';
import type { Submission } from '../model/delivery.js';
import type { ScoreEntry } from '../model/entry.js';
import type { ScoreTable } from '../model/table.js';

export interface TableObserver {
  next(table: ScoreTable): void;
  error(error: unknown): void;
  complete(): void;
}

/** An RxJS observable, or anything else that has `subscribe`. */
export interface TableSource {
  subscribe(observer: TableObserver): { unsubscribe(): void } | (() => void) | void;
}

export interface PeriodOption {
  /** `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`. */
  readonly period: string;
}

export interface SaveOptions extends PeriodOption {
  /** @internal The page's `player` whose game it is, or empty. Only a store with `deliveries` is told. */
  readonly player?: string;
}

export interface ScoreStore {
  /** The best `limit` entries of a category: now, and after each change. A store may ignore the period. */
  watch(category: string, limit: number, options?: PeriodOption): TableSource;
  /** The same id again replaces the entry. It may resolve to the entry's place in the period's table, and its player's best. */
  save(
    entry: ScoreEntry,
    options?: SaveOptions,
  ): Promise<{ rank?: number | null; best?: number | null } | void>;
  /** Reads the watched lists again, and sends what is waiting. A scoreboard in view calls it now and then. */
  refresh?(): void;
  /** @internal As `refresh`, but a list that is being read is left to arrive. */
  poll?(): void;
  /** Fetches the replay of an entry that was listed without one. */
  replayOf?(entry: ScoreEntry): Promise<Replay | undefined>;
  /** @internal What has become of this device's results, oldest first. That `player`'s are sent while it is subscribed to. */
  deliveries?(player: string): Observable<readonly Submission[]>;
}
