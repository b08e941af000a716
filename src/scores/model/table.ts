import type { Cause } from './delivery.js';
import type { ScoreEntry } from './entry.js';

export const LOADING: Listing = { entries: [], status: 'loading' };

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

/** A table, with what a server has said about it. */
export interface Listing extends ScoreTable {
  /** Why the list or the last result was turned down. */
  readonly cause?: Cause;
  /** With `offline`: an answer came, but no list. */
  readonly wasAnswered?: boolean;
  /** The store gives out no replays, so only a row that has its own can be watched. */
  readonly withholdsReplays?: boolean;
  /** The table has one row for each player. */
  readonly bestPerPlayer?: boolean;
  /** Why the store takes no results of this category. */
  readonly closed?: 'unranked' | 'date';
  /** The period by the server's clock, which this device's may not match. */
  readonly period?: string;
  /** By id, the present ranks of this device's last player: their best result first. Null for no rank. */
  readonly ranks?: ReadonlyMap<string, number | null>;
  /** A result has arrived since the list was read, so its place here is a guess. */
  readonly isStale?: boolean;
}
