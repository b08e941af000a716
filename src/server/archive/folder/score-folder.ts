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
import type { Capacity } from '../../tables/capacity.js';
import { ScoreRow } from '../../tables/row.js';
import { FILE_MODE, flushFolder, FOLDER_MODE, writeFlushed } from './disk.js';
import {
  FIRST_WITH_FLAGS,
  VERSION,
  readScoreFile,
  readVersioned,
  unlessDamaged,
  versioned,
} from './formats.js';
import { PolicyFiles } from './policy-files.js';
import { ENTRY_FILE, MARK_FILE, ScoreFiles } from './score-files.js';
import { Seal } from './seal.js';
import { TableIndex } from './table-index.js';

/** Named like an entry, so that a server of version 1 folders reads it and stops, instead of serving empty tables. */
const VERSION_FILE = `${'0'.repeat(32)}.json`;
const STAGED_FILE = /^([a-z]+-)?[0-9a-f]{32}\.(json|txt)\.tmp$/;
const POLICY = 'policy';
/** Reading the entries pauses this often, to let other requests through. */
const FILES_AT_ONCE = 200;
/** It writes the index this often, so that a large folder does not fill the memory. */
const FILES_TO_A_WRITE = 100_000;
const DISK_BLOCK = 4096;

/** The layout of a data folder. Its top holds next to nothing, so a start reads next to nothing. */
export class ScoreFolder {
  readonly entries: ScoreFiles;
  readonly policy: PolicyFiles;
  readonly index: TableIndex;
  readonly seal: Seal;

  constructor(
    readonly root: string,
    private readonly flags: Capacity,
    private readonly log: (line: string) => void,
  ) {
    const [entries, tables] = [this.#pathOf('entries'), this.#pathOf('tables')];
    this.seal = new Seal(this.#pathOf('tables.seal'), [entries, join(entries, POLICY), tables]);
    this.entries = new ScoreFiles(root, entries, this.seal);
    this.policy = new PolicyFiles(root, join(entries, POLICY), this.seal);
    this.index = new TableIndex(tables, this.seal);
  }

  get #folders(): { folder: string }[] {
    return [this.entries, this.policy, this.index];
  }

  /** Clears away half-written files, and takes in those at the top: version 1's, or a backup's. */
  async open(): Promise<void> {
    const names = readdirSync(this.root).filter((name) => name !== VERSION_FILE);
    // Both throw at a file of a later version, before anything is changed.
    const isCurrent = this.#version() === VERSION;
    const loose = names.filter(
      (name) => MARK_FILE.test(name) || (ENTRY_FILE.test(name) && this.#read(this.#pathOf(name))),
    );
    for (const name of names.filter((name) => STAGED_FILE.test(name))) rmSync(this.#pathOf(name));
    this.#makeFolders();
    this.#checkAccess();

    if (!isCurrent) await this.#writeVersion();
    await this.policy.record(this.flags);
    if (names.includes(POLICY)) await this.#takeInPolicy();
    if (loose.length === 0) return;

    // A start that is cut short leaves the rest at the top, for the next one.
    this.seal.break();
    for (const name of loose) renameSync(this.#pathOf(name), join(this.entries.folder, name));
    await this.entries.flush();
    await flushFolder(this.root);
    this.log(`Moved files into ${this.entries.folder}: ${loose.length}.`);
  }

  /**
   * Makes the index anew from the entries, and closes them to other users. A damaged file is left in place, and a
   * deleted one that a backup has brought back goes again.
   */
  async reindex(): Promise<void> {
    this.seal.break();
    this.#makeFolders();
    if (!existsSync(this.#pathOf(VERSION_FILE))) await this.#writeVersion();
    for (const { folder } of this.#folders) this.#restrict(folder, FOLDER_MODE);
    this.seal.accept();
    this.index.clear();
    const names = readdirSync(this.entries.folder);
    const hasMarks = names.some((name) => MARK_FILE.test(name));
    let [count, heldUntil] = [0, 0];
    for (const name of names.filter((name) => name.endsWith('.json'))) {
      const path = join(this.entries.folder, name);
      this.#restrict(path, FILE_MODE);
      const score = ENTRY_FILE.test(name) && this.#read(path);
      if (!score) continue;
      if (hasMarks && this.entries.wasDeleted(score)) {
        this.entries.remove([score.entry.id]);
        continue;
      }
      if (score.version < FIRST_WITH_FLAGS) heldUntil = Math.max(heldUntil, Date.parse(score.entry.date));
      this.index.note(score.entry.category, new ScoreRow(score));
      if (++count % FILES_TO_A_WRITE === 0) await this.index.write();
      if (count % FILES_AT_ONCE === 0) await setImmediate();
    }
    await this.policy.record({ ...this.flags, heldUntil });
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

  #version(): number | undefined {
    const path = this.#pathOf(VERSION_FILE);
    if (existsSync(path)) return unlessDamaged(() => readVersioned(path))?.version;
  }

  async #writeVersion(): Promise<void> {
    const path = this.#pathOf(VERSION_FILE);
    await writeFlushed(`${path}.tmp`, versioned({}));
    renameSync(`${path}.tmp`, path);
    await flushFolder(this.root);
  }

  async #takeInPolicy(): Promise<void> {
    const loose = this.#pathOf(POLICY);
    for (const name of readdirSync(loose)) renameSync(join(loose, name), join(this.policy.folder, name));
    await this.policy.flush();
    rmSync(loose, { recursive: true });
  }

  #makeFolders(): void {
    for (const { folder } of this.#folders) {
      if (!existsSync(folder)) mkdirSync(folder, FOLDER_MODE);
    }
  }

  #checkAccess(): void {
    for (const { folder } of this.#folders) accessSync(folder, constants.W_OK);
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
