import { map, merge, startWith, Subject, type Observable } from 'rxjs';
import { otherTabWrites } from './device-storage.js';
import type { ScoreEntry } from './entry.js';
import { readRecords, SCORES_PREFIX, trimRecords, writeScore } from './local-records.js';
import { ALL_TIME } from './period.js';
import { canRank } from './ranking.js';
import { isOlder } from './results.js';
import { bestIn } from './retention.js';
import type { ListedEntry, ScoreStore, ScoreTable } from './store.js';

/** Keeps scores in localStorage, and in memory those that it would not take. */
export class LocalStore implements ScoreStore {
  readonly #prefix: string;
  readonly #unsaved = new Map<string, ListedEntry>();
  readonly #saved$ = new Subject<void>();

  constructor(name: string) {
    this.#prefix = `${SCORES_PREFIX}${name.replace(/[%:]/g, encodeURIComponent)}:`;
  }

  watch(category: string, limit: number, { period } = ALL_TIME): Observable<ScoreTable> {
    return merge(this.#saved$, otherTabWrites(this.#prefix)).pipe(
      startWith(null),
      map(() => this.#table(category, limit, period)),
    );
  }

  async save(entry: ScoreEntry): Promise<void> {
    const records = readRecords(this.#prefix) ?? [];
    const known =
      this.#unsaved.get(entry.id) ?? records.find((record) => record.entry.id === entry.id)?.entry;
    if (!canRank(entry) || (known && isOlder(entry, known))) return;
    const order = (records.at(-1)?.order ?? 0) + 1;
    if (writeScore({ key: this.#prefix + entry.id, order, entry })) {
      this.#unsaved.delete(entry.id);
      trimRecords();
    } else {
      this.#unsaved.set(entry.id, { ...entry, held: 'unsaved' });
    }
    this.#saved$.next();
  }

  #table(category: string, limit: number, period: string): ScoreTable {
    const records = readRecords(this.#prefix);
    const stored = (records ?? []).map(({ entry }) => entry).filter(({ id }) => !this.#unsaved.has(id));
    const entries = [...stored, ...this.#unsaved.values()].filter((entry) => entry.category === category);
    return {
      entries: bestIn(entries, period, limit),
      status: records && !this.#unsaved.size ? 'ready' : 'unsaved',
    };
  }
}
