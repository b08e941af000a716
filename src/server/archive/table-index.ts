import type { ScoreEntry } from '../../scores/entry.js';
import { standingOf, TABLE_SIZE } from '../../scores/ranking.js';
import type { FiledScore } from './score-files.js';

interface Row {
  readonly entry: ScoreEntry;
  readonly fingerprint: string;
  readonly standing: number;
  readonly time: number;
  readonly arrival: number;
}

const rowOf = ({ entry, fingerprint, arrival }: FiledScore): Row => ({
  entry,
  fingerprint,
  standing: standingOf(entry),
  time: Date.parse(entry.date),
  arrival,
});

const byRank = (a: Row, b: Row) => a.standing - b.standing || a.time - b.time || a.arrival - b.arrival;

/** What stays in memory of a folder's entries: all but the replays and the keys. */
export class TableIndex {
  readonly #tables = new Map<string, Row[]>();
  readonly #rows = new Map<string, Row>();
  readonly #idsByFingerprint = new Map<string, string>();

  categories(): Iterable<string> {
    return this.#tables.keys();
  }

  /** The best first. */
  entries(category: string): ScoreEntry[] {
    return this.#tables.get(category)?.map(({ entry }) => entry) ?? [];
  }

  has(id: string): boolean {
    return this.#rows.has(id);
  }

  idOf(fingerprint: string): string | undefined {
    return this.#idsByFingerprint.get(fingerprint);
  }

  rankOf(id: string): number | null {
    const row = this.#rows.get(id);
    return row ? this.#tables.get(row.entry.category)!.indexOf(row) + 1 : null;
  }

  wouldRank(score: FiledScore): boolean {
    const last = this.#tables.get(score.entry.category)?.[TABLE_SIZE - 1];
    return !last || byRank(rowOf(score), last) <= 0;
  }

  put(score: FiledScore): void {
    const { id, category } = score.entry;
    const row = rowOf(score);
    this.delete(id);
    this.#tables.set(category, [...(this.#tables.get(category) ?? []), row].sort(byRank));
    this.#rows.set(id, row);
    this.#idsByFingerprint.set(row.fingerprint, id);
  }

  delete(id: string): void {
    const row = this.#rows.get(id);
    if (!row) return;
    const table = this.#tables.get(row.entry.category)!;
    table.splice(table.indexOf(row), 1);
    this.#rows.delete(id);
    this.#idsByFingerprint.delete(row.fingerprint);
  }
}
