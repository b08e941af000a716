import { appendFileSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { appendFlushed, flushFolder, writeFlushed } from './disk.js';
import { hashOf } from './score-files.js';

/** Each begins with its line break, so that a line cut short by a crash does not spoil the next. */
const linesOf = (sign: '+' | '-', ids: readonly string[]) => ids.map((id) => `\n${sign}${id}`).join('');

export interface Members {
  /** All of the table's entries, and some that are gone or never arrived. */
  readonly ids: string[];
  /** Those that were about to be removed. */
  readonly leaving: string[];
  readonly lines: number;
}

function membersIn(path: string): Members {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').filter(Boolean) : [];
  const lastSigns = new Map(lines.map((line) => [line.slice(1), line[0]]));
  const ids = [...lastSigns.keys()];
  return { ids, leaving: ids.filter((id) => lastSigns.get(id) === '-'), lines: lines.length };
}

/**
 * `tables/`, with a file of ids for each category, so that one table can be read without the others.
 * A line is written before the change that it tells of, and the entries' own files say what came of it.
 */
export class TableFiles {
  readonly folder: string;
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
    this.folder = join(root, 'tables');
  }

  has(category: string): boolean {
    return existsSync(this.#pathOf(category));
  }

  read(category: string): Members {
    return membersIn(this.#pathOf(category));
  }

  /** The ids of each table in turn. */
  async *readAll(): AsyncGenerator<string[]> {
    for (const name of await readdir(this.folder)) {
      if (name.endsWith('.txt')) yield membersIn(join(this.folder, name)).ids;
    }
  }

  async noteComing(category: string, ids: readonly string[]): Promise<void> {
    const isNew = !this.has(category);
    await appendFlushed(this.#pathOf(category), linesOf('+', ids));
    if (isNew) await flushFolder(this.folder);
  }

  /** Not flushed: without the line, a power cut leaves at worst a file that no list shows. */
  noteLeaving(category: string, ids: readonly string[]): void {
    if (ids.length > 0) appendFileSync(this.#pathOf(category), linesOf('-', ids));
  }

  async rewrite(category: string, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return rmSync(this.#pathOf(category), { force: true });
    const staged = join(this.#root, `${hashOf(category)}.txt.tmp`);
    await writeFlushed(staged, linesOf('+', ids));
    renameSync(staged, this.#pathOf(category));
    await flushFolder(this.folder);
  }

  #pathOf(category: string): string {
    return join(this.folder, `${hashOf(category)}.txt`);
  }
}
