/** What the server's admin sees and does. The admin page reads these from the server. */
import type { ScoreEntry } from './entry.js';

export const LONGEST_REASON = 200;

export interface RankedEntry extends ScoreEntry {
  /** From 1. */
  readonly rank: number;
  /** The id that `identify` gave, or null. */
  readonly identity: string | null;
}

/** Part of a table, from `GET /scores-admin/entries`. */
export interface EntriesPage {
  /** Up to 100, from the `offset` on. */
  readonly entries: readonly RankedEntry[];
  /** How many match the search in all. */
  readonly total: number;
  /** The days, weeks and months in which the table has entries, the latest of each kind first. */
  readonly periods: readonly string[];
}

/** Whom to ban: a name in any of its spellings, or a signed-in player. The player reads the `reason`. */
export type BanRequest = ({ readonly name: string } | { readonly identity: string | number }) & {
  readonly reason?: string;
  /** The name that an account went by, for the list of bans. */
  readonly label?: string;
};

/** It has either a `name` or an `identity`. */
export interface Ban {
  readonly id: string;
  readonly name?: string;
  readonly identity?: string;
  readonly reason?: string;
  readonly label?: string;
  /** ISO 8601, in UTC. */
  readonly date: string;
}
