import { closeSync, fsync, openSync, renameSync, writeFileSync } from 'node:fs';
import { access, constants, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isEntry } from '../../scores/entry.js';
import { digest } from '../digest.js';
import { causeOf } from '../refusal.js';
import type { StoredScore } from './archive.js';

export interface FiledScore extends StoredScore {
  /** Counts up, to order entries of the same millisecond. */
  readonly arrival: number;
}

const VERSION = 1;
const FILE_NAME = /^[0-9a-f]{32}\.json(\.tmp)?$/;

/** A hash, since ids differ by letter case and file names may not. */
const nameOf = (id: string) => `${digest(id).slice(0, 32)}.json`;

class NewerFormatError extends Error {}

/** Only the flush waits for the disk; sending the other calls to a thread costs more than they take. */
async function flushed(path: string, text?: string): Promise<void> {
  const descriptor = openSync(path, text ? 'w' : 'r');
  try {
    if (text) writeFileSync(descriptor, text);
    await promisify(fsync)(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A folder with one JSON file for each entry. */
export class ScoreFiles {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Clears away half-written files. One that is unreadable is reported, skipped and left in place. */
  async *readAll(log: (line: string) => void): AsyncGenerator<FiledScore> {
    for (const name of await readdir(this.#folder)) {
      if (!FILE_NAME.test(name)) continue;
      try {
        if (name.endsWith('.tmp')) await rm(join(this.#folder, name));
        else yield await this.#read(name);
      } catch (error) {
        if (error instanceof NewerFormatError) throw error;
        log(`Skipped ${join(this.#folder, name)}: ${causeOf(error)}`);
      }
    }
  }

  read(id: string): Promise<FiledScore> {
    return this.#read(nameOf(id));
  }

  /** Readers see the old file or the new one, whole. It outlasts a power cut once `flush` is done. */
  async write(score: FiledScore): Promise<void> {
    const path = join(this.#folder, nameOf(score.entry.id));
    await flushed(`${path}.tmp`, JSON.stringify({ version: VERSION, ...score }));
    renameSync(`${path}.tmp`, path);
  }

  remove(id: string): Promise<void> {
    return rm(join(this.#folder, nameOf(id)), { force: true });
  }

  /** A rename or a removal is a change to the folder, which needs a flush of its own. Windows has none. */
  async flush(): Promise<void> {
    if (process.platform !== 'win32') await flushed(this.#folder);
  }

  checkWritable(): Promise<void> {
    return access(this.#folder, constants.W_OK);
  }

  async #read(name: string): Promise<FiledScore> {
    const path = join(this.#folder, name);
    const { version, ...score } = JSON.parse(await readFile(path, 'utf8')) as FiledScore & {
      version: number;
    };
    if (version > VERSION) {
      throw new NewerFormatError(
        `${path} has version ${version}, and this release reads ${VERSION}. Upgrade it.`,
      );
    }
    const isWhole =
      version === VERSION &&
      isEntry(score.entry) &&
      nameOf(score.entry.id) === name &&
      Number.isInteger(score.arrival) &&
      [score.keyHash, score.fingerprint, score.replay?.inputs].every((text) => typeof text === 'string');
    if (!isWhole) throw new Error('It is not a stored entry.');
    return score;
  }
}
