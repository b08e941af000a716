import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ScoreEntry } from '../../scores/entry.js';
import { standingOf, TABLE_SIZE } from '../../scores/ranking.js';
import { admit } from '../admission.js';
import type { Archive, Placement, StoredScore } from './archive.js';
import { lockFolder } from './folder-lock.js';
import { ScoreFiles, type FiledScore } from './score-files.js';
import { WriteQueue } from './write-queue.js';

/** What stays in memory: all but the replay and the key. */
interface Row {
  readonly entry: ScoreEntry;
  readonly fingerprint: string;
  readonly arrival: number;
  readonly standing: number;
}

const rowOf = ({ entry, fingerprint, arrival }: FiledScore): Row => ({
  entry,
  fingerprint,
  arrival,
  standing: standingOf(entry),
});

const byRank = (a: Row, b: Row) =>
  a.standing - b.standing || Date.parse(a.entry.date) - Date.parse(b.entry.date) || a.arrival - b.arrival;

/** Tables in a folder that one server holds. Lists come from memory. */
export class FolderArchive implements Archive {
  readonly #files: ScoreFiles;
  readonly #release: () => Promise<void>;
  readonly #writes = new WriteQueue();
  readonly #tables = new Map<string, readonly Row[]>();
  readonly #rows = new Map<string, Row>();
  readonly #idsByFingerprint = new Map<string, string>();
  #arrivals = 0;

  private constructor(files: ScoreFiles, release: () => Promise<void>) {
    this.#files = files;
    this.#release = release;
  }

  static async open(path: string, log: (line: string) => void): Promise<Archive> {
    const folder = resolve(path);
    await mkdir(folder, { recursive: true });
    const archive = new FolderArchive(new ScoreFiles(folder), await lockFolder(folder));
    try {
      for await (const score of archive.#files.readAll(log)) archive.#add(rowOf(score));
      // A crash may have come between storing an entry and dropping the one that it pushed out.
      for (const category of archive.#tables.keys()) await archive.#cut(category);
      return archive;
    } catch (error) {
      await archive.close();
      throw error;
    }
  }

  async list(category: string, limit: number): Promise<ScoreEntry[]> {
    return this.#tableOf(category)
      .slice(0, limit)
      .map(({ entry }) => entry);
  }

  find(id: string): Promise<StoredScore | undefined> {
    return this.#writes.run(() => this.#read(id));
  }

  submit(given: StoredScore): Promise<Placement> {
    return this.#writes.run(async () => {
      const { id, category } = given.entry;
      const listed = await this.#read(id);
      const { score, keepsPlace } = admit(given, listed, this.#idsByFingerprint.get(given.fingerprint));
      const filed = { ...score, arrival: listed && keepsPlace ? listed.arrival : this.#arrivals + 1 };
      const row = rowOf(filed);
      const rank =
        1 + this.#tableOf(category).filter((other) => other.entry.id !== id && byRank(other, row) < 0).length;
      if (rank > TABLE_SIZE) return { entry: score.entry, rank: null, replaced: false };

      await this.#files.write(filed);
      this.#forget(id);
      this.#add(row);
      await this.#files.flush();
      await this.#cut(category);
      return { entry: score.entry, rank, replaced: !!listed };
    });
  }

  remove(id: string): Promise<boolean> {
    return this.#writes.run(async () => {
      if (!this.#rows.has(id)) return false;
      await this.#files.remove(id);
      this.#forget(id);
      await this.#files.flush();
      return true;
    });
  }

  ping(): Promise<void> {
    return this.#files.checkWritable();
  }

  async close(): Promise<void> {
    await this.#writes.drained();
    await this.#release();
  }

  #tableOf(category: string): readonly Row[] {
    return this.#tables.get(category) ?? [];
  }

  async #read(id: string): Promise<FiledScore | undefined> {
    return this.#rows.has(id) ? this.#files.read(id) : undefined;
  }

  #add(row: Row): void {
    const { id, category } = row.entry;
    this.#tables.set(category, [...this.#tableOf(category), row].sort(byRank));
    this.#rows.set(id, row);
    this.#idsByFingerprint.set(row.fingerprint, id);
    this.#arrivals = Math.max(this.#arrivals, row.arrival);
  }

  #forget(id: string): void {
    const row = this.#rows.get(id);
    if (!row) return;
    const { category } = row.entry;
    this.#tables.set(
      category,
      this.#tableOf(category).filter((other) => other !== row),
    );
    this.#rows.delete(id);
    this.#idsByFingerprint.delete(row.fingerprint);
  }

  async #cut(category: string): Promise<void> {
    for (const { entry } of this.#tableOf(category).slice(TABLE_SIZE)) {
      await this.#files.remove(entry.id);
      this.#forget(entry.id);
    }
  }
}
