import { isDeepStrictEqual } from 'node:util';
import { TABLE_SIZE } from '../../../scores/model/ranking.js';
import type { Bans } from '../../tables/bans.js';
import type { Contest } from '../../tables/contest.js';
import type { Policy } from '../../tables/rankings.js';
import { Table } from '../../tables/table.js';
import { OpenTables } from '../open-tables.js';
import { DamagedFileError, unlessDamaged } from './formats.js';
import type { ScoreFolder } from './score-folder.js';

/** A folder's tables in memory, true to its entries. Whatever is async here must run in the write queue. */
export class FolderTables {
  readonly #tables = new OpenTables((category) => this.#read(category));
  #policy: Policy;

  constructor(
    private readonly folder: ScoreFolder,
    private readonly contest: Contest,
  ) {
    this.#policy = folder.policy.read();
  }

  get bans(): Bans {
    return this.#policy.bans;
  }

  set bans(bans: Bans) {
    this.#policy = { ...this.#policy, bans };
  }

  /** The table, if it is in memory and still true. */
  ifOpen(category: string): Table | undefined {
    return this.#tables.has(category) && this.folder.seal.isIntact ? this.get(category) : undefined;
  }

  /** For a table that `open` has just given. */
  get(category: string): Table {
    return this.#tables.get(category).follow(this.#policy);
  }

  async open(category: string): Promise<Table> {
    await this.mend();
    // Anyone can ask about any category, which must not fill the memory.
    if (!this.#tables.has(category) && !this.folder.index.has(category))
      return new Table(this.contest, this.#policy);
    const table = unlessDamaged(() => this.get(category));
    if (table) return table;
    await this.#reindex();
    return this.get(category);
  }

  /** Catches up with what anyone else has done to the folder. */
  async mend(): Promise<void> {
    if (!this.folder.seal.isIntact) await this.#reindex();
  }

  async #reindex(): Promise<void> {
    this.#tables.forgetAll();
    try {
      await this.folder.reindex();
      this.#policy = this.folder.policy.read();
    } catch (error) {
      this.folder.seal.break();
      throw error;
    }
    await this.folder.settle();
  }

  #read(category: string): Table {
    const { index, entries } = this.folder;
    const table = new Table(this.contest, this.#policy);
    let changes = 0;
    for (const change of index.read(category)) {
      if (typeof change === 'string') table.delete(change);
      else table.put(change);
      changes++;
    }
    // The seal does not see a file that is overwritten in place, so the rows on show are checked.
    const isTrue = table
      .list('all', TABLE_SIZE)
      .every((entry) => isDeepStrictEqual(entry, entries.read(entry.id)?.entry));
    if (!isTrue) throw new DamagedFileError(`The index of ${category} does not match its entries.`);
    if (changes > 2 * table.size) index.replace(category, table.rows());
    return table;
  }
}
