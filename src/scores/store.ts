import type { Replay } from '../replay/format.js';
import type { ScoreEntry } from './entry.js';

/**
 * - `loading`: no answer yet.
 * - `ready`: the list is current.
 * - `unsaved`: storage is blocked or full, so results last only as long as the page.
 * - `offline`: the store could not be read or reached; `refresh` tries again.
 * - `refused`: the store turned a result down, and it stays on this device.
 */
export type StoreStatus = 'loading' | 'ready' | 'unsaved' | 'offline' | 'refused';

export interface ListedEntry extends ScoreEntry {
  /** Set while the store proper does not hold it: `pending` is still to be sent, `device` never will be. */
  readonly held?: 'unsaved' | 'pending' | 'device';
  /** The game that is running now. */
  readonly live?: boolean;
}

export interface ScoreTable {
  readonly entries: readonly ListedEntry[];
  readonly status: StoreStatus;
  /** The cause, with `offline` and `refused`. */
  readonly message?: string;
  /** Set by the service where the store has `refresh`: its list can change unannounced. */
  readonly remote?: boolean;
}

export interface TableObserver {
  next(table: ScoreTable): void;
  error(error: unknown): void;
  complete(): void;
}

/** An RxJS observable, or anything else that has `subscribe`. */
export interface TableSource {
  subscribe(observer: TableObserver): { unsubscribe(): void } | (() => void) | void;
}

export interface ScoreStore {
  /** The best `limit` entries of a category: now, and after each change. */
  watch(category: string, limit: number): TableSource;
  /** The same id again replaces the entry. */
  save(entry: ScoreEntry): Promise<void>;
  /** Reads the watched lists again, and sends what is waiting. A scoreboard in view calls it now and then. */
  refresh?(): void;
  /** Fetches the replay of an entry that was listed without one. */
  replayOf?(entry: ScoreEntry): Promise<Replay | undefined>;
}
