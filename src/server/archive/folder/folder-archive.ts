import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Ban } from '../../../scores/model/moderation.js';
import { causeOf } from '../../refusal.js';
import type { Bans } from '../../tables/bans.js';
import type { Contest } from '../../tables/contest.js';
import type { Table } from '../../tables/table.js';
import {
  REMOVALS_AT_ONCE,
  type Archive,
  type Placement,
  type StoredScore,
  type Submission,
} from '../archive.js';
import { Batches } from '../batches.js';
import { WriteQueue } from '../write-queue.js';
import { FOLDER_MODE } from './disk.js';
import { lockFolder } from './folder-lock.js';
import { FolderSubmissions, areRivals } from './folder-submissions.js';
import { FolderTables } from './folder-tables.js';
import { ScoreFolder } from './score-folder.js';

/** How long after a change the index is written. A crash before then costs the next start some time, and no data. */
const SETTLE_MS = 2000;

/** Tables in a folder that one server holds. Each is read at its first use, and then listed from memory. */
export class FolderArchive implements Archive {
  readonly #writes = new WriteQueue();
  readonly #submissions = new Batches(
    this.#writes,
    (batch: Submission[]) => {
      this.#settleSoon();
      return new FolderSubmissions(this.folder, this.tables).storeAll(batch);
    },
    areRivals,
  );
  #settling?: NodeJS.Timeout;

  private constructor(
    private readonly folder: ScoreFolder,
    private readonly tables: FolderTables,
    private readonly release: () => Promise<void>,
  ) {}

  static async open(path: string, contest: Contest, log: (line: string) => void): Promise<Archive> {
    const root = resolve(path);
    let release: (() => Promise<void>) | undefined;
    try {
      await mkdir(root, { recursive: true, mode: FOLDER_MODE });
      release = await lockFolder(root);
      const folder = new ScoreFolder(root, contest, log);
      await folder.open();
      const tables = new FolderTables(folder, contest);
      await tables.mend();
      return new FolderArchive(folder, tables, release);
    } catch (cause) {
      await release?.();
      if (!['EACCES', 'EPERM', 'EROFS'].includes((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
      throw new Error(
        `The folder ${root} is read-only for this user. Make it and its files this user's, or use another --data. (${causeOf(cause)})`,
        { cause },
      );
    }
  }

  get location(): string {
    return `the folder ${this.folder.root}`;
  }

  async read<Result>(category: string, view: (table: Table) => Result): Promise<Result> {
    return view(this.tables.ifOpen(category) ?? (await this.#writes.run(() => this.tables.open(category))));
  }

  async find(id: string): Promise<StoredScore | undefined> {
    return this.folder.entries.read(id);
  }

  submit(submission: Submission): Promise<Placement> {
    return this.#submissions.add(submission);
  }

  remove(id: string): Promise<boolean> {
    return this.#change(async () => {
      const { entries, index } = this.folder;
      const stored = entries.read(id);
      if (!stored) return false;
      const table = await this.tables.open(stored.entry.category);
      await entries.markDeleted(stored);
      entries.remove([id]);
      table.delete(id);
      index.replace(stored.entry.category, table.rows());
      await entries.flush();
      return true;
    });
  }

  async bans(): Promise<Bans> {
    return this.tables.bans;
  }

  ban(ban: Ban): Promise<void> {
    return this.#change(async () => {
      await this.folder.policy.writeBan(ban);
      this.tables.bans = this.tables.bans.with(ban);
      await this.folder.policy.flush();
    });
  }

  unban(id: string): Promise<boolean> {
    return this.#change(async () => {
      const { bans } = this.tables;
      if (!bans.all.some((ban) => ban.id === id)) return false;
      this.folder.policy.removeBan(id);
      this.tables.bans = bans.without(id);
      await this.folder.policy.flush();
      return true;
    });
  }

  categories(): Promise<string[]> {
    return this.#change(() => this.folder.index.categories());
  }

  async expire(category: string): Promise<number> {
    const expired = await this.read(category, (table) => table.expired());
    for (let start = 0; start < expired.length; start += REMOVALS_AT_ONCE) {
      await this.#change(async () => {
        const table = await this.tables.open(category);
        for (const id of table.expired(expired.slice(start, start + REMOVALS_AT_ONCE))) {
          this.folder.entries.remove([id]);
          table.delete(id);
          this.folder.index.note(category, id);
        }
        if (start + REMOVALS_AT_ONCE >= expired.length) this.folder.index.replace(category, table.rows());
      });
      await setImmediate();
    }
    return expired.length;
  }

  probe(bytes: number): Promise<void> {
    return this.#writes.run(() => this.tables.mend().then(() => this.folder.probe(bytes)));
  }

  async close(): Promise<void> {
    await this.#writes.close();
    clearTimeout(this.#settling);
    await this.folder.settle();
    await this.release();
  }

  #change<Result>(change: () => Promise<Result>): Promise<Result> {
    return this.#writes.run(async () => {
      this.#settleSoon();
      await this.tables.mend();
      return change();
    });
  }

  #settleSoon(): void {
    this.#settling ??= setTimeout(() => {
      this.#settling = undefined;
      // If the queue is too long for it, the next change asks again.
      this.#writes.run(() => this.folder.settle()).catch(() => {});
    }, SETTLE_MS).unref();
  }
}
