import type { ScoreEntry } from '../../scores/model/entry.js';
import { playerKey } from '../../scores/model/players.js';
import { standingOf } from '../../scores/model/ranking.js';

/** What ranking needs of a stored score. */
export interface TableScore {
  readonly entry: ScoreEntry;
  readonly fingerprint: string;
  /** The id that `identify` gave. Only the admin sees it. */
  readonly identity?: string | null;
  /** Counts up within a table, to order entries of the same millisecond. */
  readonly arrival: number;
}

/** The `player` of a result that has neither an identity nor a name. */
export const NAMELESS = '';

/** A score's place in the order. The rest of it may be read later, since a list needs few rows whole. */
export abstract class Row {
  #player?: string;

  constructor(
    readonly id: string,
    readonly standing: number,
    readonly time: number,
    readonly arrival: number,
  ) {}

  abstract get score(): TableScore;

  /** Equal for the rows of one player. */
  get player(): string {
    const { identity, entry } = this.score;
    // A name's key has no small letters, so no name passes for an identity.
    return (this.#player ??= identity ? `id:${identity}` : playerKey(entry.name));
  }
}

export class ScoreRow extends Row {
  readonly score: TableScore;

  /** It keeps no replay or key. */
  constructor({ entry, fingerprint, identity, arrival }: TableScore) {
    super(entry.id, standingOf(entry), Date.parse(entry.date), arrival);
    this.score = { entry, fingerprint, identity, arrival };
  }
}

/** On a tie the earlier date stays ahead, then the earlier arrival. The id makes the order total. */
export const byRank = (a: Row, b: Row) =>
  a.standing - b.standing ||
  a.time - b.time ||
  a.arrival - b.arrival ||
  Number(a.id > b.id) - Number(a.id < b.id);

/** How many of the sorted rows are better than `row`. */
export function placeIn(rows: readonly Row[], row: Row): number {
  let [low, high] = [0, rows.length];
  // Rankings are built in order, so most rows belong at the end.
  if (high === 0 || byRank(rows[high - 1]!, row) < 0) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byRank(rows[middle]!, row) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function insert(rows: Row[], row: Row | undefined): void {
  if (row) rows.splice(placeIn(rows, row), 0, row);
}

/** The row must be among them. */
export function remove(rows: Row[], row: Row | undefined): void {
  if (row) rows.splice(placeIn(rows, row), 1);
}
