import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { causeOf } from '../../refusal.js';
import { UNKNOWN_CAPACITY, widest, type Capacity } from '../../tables/capacity.js';
import { ScoreRow } from '../../tables/row.js';
import { FILE_MODE, flushFolder, FOLDER_MODE, writeFlushed } from './disk.js';
import { readScoreFile, readVersioned, unlessDamaged, versioned } from './formats.js';
import { BANS_FILE, ENTRY_FILE, MARK_FILE, readBans, ScoreFiles } from './score-files.js';
import { Seal } from './seal.js';
import { TableIndex } from './table-index.js';

/** Named like an entry, so that a server of version 1 folders reads it and stops, instead of serving empty tables. */
const VERSION_FILE = `${'0'.repeat(32)}.json`;
const STAGED_FILE = /^(bans|(deleted-)?[0-9a-f]{32})\.(json|txt)\.tmp$/;
/** Reading the entries pauses this often, to let other requests through. */
const FILES_AT_ONCE = 200;
/** It writes the index this often, so that a large folder does not fill the memory. */
const FILES_TO_A_WRITE = 100_000;
const DISK_BLOCK = 4096;

/** The layout of a data folder. Its top holds next to nothing, so a start reads next to nothing. */
export class ScoreFolder {
  readonly entries: ScoreFiles;
  readonly index: TableIndex;
  readonly seal: Seal;
  /** The widest that this folder has served. */
  capacity: Capacity;

  constructor(
    readonly root: string,
    flags: Capacity,
    private readonly log: (line: string) => void,
  ) {
    const [entries, tables] = [this.#pathOf('entries'), this.#pathOf('tables')];
    this.seal = new Seal(this.#pathOf('tables.seal'), [entries, tables]);
    this.entries = new ScoreFiles(root, entries, this.seal);
    this.index = new TableIndex(tables, this.seal);
    this.capacity = widest([flags]);
  }

  /** Clears away half-written files, and takes in those at the top: version 1's, or a backup's. */
  async open(): Promise<void> {
    const names = readdirSync(this.root).filter((name) => name !== VERSION_FILE);
    // Both throw at a file of a later version, before anything is changed.
    const served = this.#servedCapacity();
    const loose = names.filter(
      (name) => MARK_FILE.test(name) || (ENTRY_FILE.test(name) && this.#read(this.#pathOf(name))),
    );
    for (const name of names.filter((name) => STAGED_FILE.test(name))) rmSync(this.#pathOf(name));
    this.#makeFolders();
    this.#checkAccess();

    const isNew = !served && loose.length === 0 && readdirSync(this.entries.folder).length === 0;
    if (!isNew) this.capacity = widest([this.capacity, served ?? UNKNOWN_CAPACITY]);
    if (JSON.stringify(served) !== JSON.stringify(this.capacity)) await this.#writeVersion();
    if (names.includes(BANS_FILE)) await this.#takeInBans();
    if (loose.length === 0) return;

    // A start that is cut short leaves the rest at the top, for the next one.
    this.seal.break();
    for (const name of loose) renameSync(this.#pathOf(name), join(this.entries.folder, name));
    await this.entries.flush();
    await flushFolder(this.root);
    this.log(`Moved files into ${this.entries.folder}: ${loose.length}.`);
  }

  /** Makes the index anew from the entries, and closes them to other users. A damaged file is left in place. */
  async reindex(): Promise<void> {
    this.seal.break();
    this.#makeFolders();
    if (!existsSync(this.#pathOf(VERSION_FILE))) await this.#writeVersion();
    for (const { folder } of [this.entries, this.index]) this.#restrict(folder, FOLDER_MODE);
    this.seal.accept();
    this.index.clear();
    let count = 0;
    for (const name of readdirSync(this.entries.folder).filter((name) => name.endsWith('.json'))) {
      const path = join(this.entries.folder, name);
      this.#restrict(path, FILE_MODE);
      const score = ENTRY_FILE.test(name) && this.#read(path);
      if (!score) continue;
      this.index.note(score.entry.category, new ScoreRow(score));
      if (++count % FILES_TO_A_WRITE === 0) await this.index.write();
      if (count % FILES_AT_ONCE === 0) await setImmediate();
    }
    if (count > 0) this.log(`Indexed the entries in ${this.entries.folder}: ${count}.`);
  }

  /** Writes the index and seals it. If that fails, as on a full disk, the next start makes it anew. */
  async settle(): Promise<void> {
    try {
      await this.index.write();
      await this.entries.flush();
      await this.seal.write();
    } catch (error) {
      this.log(`Could not write the index: ${causeOf(error)}`);
    }
  }

  async probe(bytes: number): Promise<void> {
    this.#checkAccess();
    const path = this.#pathOf(`${VERSION_FILE}.tmp`);
    // An entry's file is a little larger than its submission.
    await writeFlushed(path, ' '.repeat(bytes + DISK_BLOCK));
    rmSync(path);
  }

  #servedCapacity(): Capacity | undefined {
    const path = this.#pathOf(VERSION_FILE);
    if (existsSync(path)) return unlessDamaged(() => readVersioned<{ capacity: Capacity }>(path))?.capacity;
  }

  async #writeVersion(): Promise<void> {
    const path = this.#pathOf(VERSION_FILE);
    await writeFlushed(`${path}.tmp`, versioned({ capacity: this.capacity }));
    renameSync(`${path}.tmp`, path);
    await flushFolder(this.root);
  }

  async #takeInBans(): Promise<void> {
    const bans = [...readBans(this.#pathOf(BANS_FILE)), ...this.entries.bans()];
    await this.entries.writeBans([...new Map(bans.map((ban) => [ban.id, ban])).values()]);
    await this.entries.flush();
    rmSync(this.#pathOf(BANS_FILE));
  }

  #makeFolders(): void {
    for (const { folder } of [this.entries, this.index]) {
      if (!existsSync(folder)) mkdirSync(folder, FOLDER_MODE);
    }
  }

  #checkAccess(): void {
    for (const { folder } of [this.entries, this.index]) accessSync(folder, constants.W_OK);
  }

  #restrict(path: string, mode: number): void {
    try {
      chmodSync(path, mode);
    } catch (error) {
      // Another user's file, such as one that root restored, can still be served.
      if ((error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
    }
  }

  #read(path: string) {
    return unlessDamaged(
      () => readScoreFile(path),
      (error) => this.log(`Skipped a file: ${error.message}`),
    );
  }

  #pathOf(name: string): string {
    return join(this.root, name);
  }
}
