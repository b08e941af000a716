import type { Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../../scores/model/entry.js';
import type { Ban } from '../../scores/model/moderation.js';
import type { Bans } from '../tables/bans.js';
import type { TableScore } from '../tables/row.js';
import type { Place, Table } from '../tables/table.js';

/** Expired entries are deleted this many at a time, between submissions. */
export const REMOVALS_AT_ONCE = 500;

export interface StoredScore extends TableScore {
  readonly replay: Replay;
  readonly keyHash: string;
  /** The client's count of this game's results, where it gave one. */
  readonly sequence?: number | null;
}

/** A result that has passed the checks of its replay. Its `entry` has no replay, as lists show it. */
export type Score = Omit<StoredScore, 'arrival'>;

export interface Submission {
  readonly score: Score;
  /** The period whose rank is wanted. */
  readonly period: string;
}

/** What a store has, or had, in the way of a score. */
export interface Rivals {
  /** The entry with its id. */
  readonly stored?: StoredScore;
  /** The id of the entry with its fingerprint. */
  readonly twinId?: string;
  /** The admin has deleted an entry with either. */
  readonly wasDeleted: boolean;
}

export interface Placement extends Place {
  readonly entry: ScoreEntry;
  /** The replay that was stored under its id before. */
  readonly replaced?: Replay;
}

/** Where the server keeps its tables. A change is on disk by the time its promise resolves. */
export interface Archive {
  /** The folder or the database, for the log. */
  readonly location: string;
  /** Gives what `view` makes of a table as it is now. */
  read<Result>(category: string, view: (table: Table) => Result): Promise<Result>;
  find(id: string): Promise<StoredScore | undefined>;
  /** Applies `admit`, stores the score and drops what it pushes out, as one step. */
  submit(submission: Submission): Promise<Placement>;
  /** Deletes an entry, and leaves a mark that keeps it out. Says whether it was there. */
  remove(id: string): Promise<boolean>;
  bans(): Promise<Bans>;
  /** Adds a ban, or replaces the one with its id. */
  ban(ban: Ban): Promise<void>;
  /** Says whether it was there. */
  unban(id: string): Promise<boolean>;
  /** Every category that has entries. */
  categories(): Promise<string[]>;
  /** Deletes the entries of a category that `retainDays` no longer covers. Says how many. */
  expire(category: string): Promise<number>;
  /** Rejects unless an entry of that size could be stored now. */
  probe(bytes: number): Promise<void>;
  close(): Promise<void>;
}
