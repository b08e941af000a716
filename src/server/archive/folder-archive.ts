import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ScoreEntry } from '../../scores/entry.js';
import { TABLE_SIZE } from '../../scores/ranking.js';
import { admit } from '../admission.js';
import type { Archive, Placement, StoredScore } from './archive.js';
import { lockFolder } from './folder-lock.js';
import { ScoreFiles, type FiledScore } from './score-files.js';
import { TableIndex } from './table-index.js';
import { WriteQueue } from './write-queue.js';

/** Submissions that are written side by side, and share one flush of the folder. */
interface Batch {
  readonly scores: StoredScore[];
  readonly stored: Promise<PromiseSettledResult<Omit<Placement, 'rank'>>[]>;
}

/** Each takes a file descriptor. */
const MAX_BATCH = 64;

/** One that depends on how another fares waits for the next batch. */
const canJoin = ({ scores }: Batch, { entry, fingerprint }: StoredScore) =>
  scores.length < MAX_BATCH &&
  scores.every((other) => other.entry.id !== entry.id && other.fingerprint !== fingerprint);

/** Tables in a folder that one server holds. Lists come from memory. */
export class FolderArchive implements Archive {
  readonly #files: ScoreFiles;
  readonly #release: () => Promise<void>;
  readonly #writes = new WriteQueue();
  readonly #index = new TableIndex();
  #waiting?: Batch;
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
      for await (const score of archive.#files.readAll(log)) {
        archive.#index.put(score);
        archive.#arrivals = Math.max(archive.#arrivals, score.arrival);
      }
      // A crash may have come between storing an entry and dropping the one that it pushed out.
      await archive.#cut(archive.#index.categories());
      return archive;
    } catch (error) {
      await archive.close();
      throw error;
    }
  }

  async list(category: string, limit: number): Promise<ScoreEntry[]> {
    return this.#index.entries(category).slice(0, limit);
  }

  find(id: string): Promise<StoredScore | undefined> {
    return this.#writes.run(() => this.#read(id));
  }

  async submit(score: StoredScore): Promise<Placement> {
    const batch = this.#waiting && canJoin(this.#waiting, score) ? this.#waiting : this.#newBatch();
    const place = batch.scores.push(score) - 1;
    const outcome = (await batch.stored)[place]!;
    if (outcome.status === 'rejected') throw outcome.reason;
    return { ...outcome.value, rank: this.#index.rankOf(score.entry.id) };
  }

  remove(id: string): Promise<boolean> {
    return this.#writes.run(async () => {
      if (!this.#index.has(id)) return false;
      await this.#files.remove(id);
      this.#index.delete(id);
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

  async #read(id: string): Promise<FiledScore | undefined> {
    return this.#index.has(id) ? this.#files.read(id) : undefined;
  }

  #newBatch(): Batch {
    const scores: StoredScore[] = [];
    const seal = () => {
      if (this.#waiting?.scores === scores) this.#waiting = undefined;
    };
    const stored = this.#writes.run(async () => {
      seal();
      const outcomes = await Promise.allSettled(scores.map((score) => this.#store(score, ++this.#arrivals)));
      if (scores.some(({ entry }) => this.#index.has(entry.id))) await this.#files.flush();
      await this.#cut(scores.map(({ entry }) => entry.category));
      return outcomes;
    });
    // The queue may also fail a batch without running it.
    stored.catch(seal);
    return (this.#waiting = { scores, stored });
  }

  async #store(given: StoredScore, arrival: number): Promise<Omit<Placement, 'rank'>> {
    const listed = await this.#read(given.entry.id);
    const { score, keepsPlace } = admit(given, listed, this.#index.idOf(given.fingerprint));
    const filed = { ...score, arrival: listed && keepsPlace ? listed.arrival : arrival };
    if (this.#index.wouldRank(filed)) {
      await this.#files.write(filed);
      this.#index.put(filed);
    }
    return { entry: score.entry, replaced: !!listed };
  }

  async #cut(categories: Iterable<string>): Promise<void> {
    for (const category of new Set(categories)) {
      for (const { id } of this.#index.entries(category).slice(TABLE_SIZE)) {
        await this.#files.remove(id);
        this.#index.delete(id);
      }
    }
  }
}
