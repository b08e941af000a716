import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { appendFlushed, flushFolder, writeFlushed } from './disk.js';
import { hashOf } from './score-files.js';

/** A start reads the recent lines, so there are never many more than this. */
const MOST_RECENT_LINES = 2000;
const RECENT_LINE = /^([0-9a-f]{32}) (.+)$/gm;

/** `+` is for an entry that is about to be stored, and `-` for one that is about to be removed. */
type Sign = '+' | '-';

export interface Members {
  /** All of the table's entries, and some that are gone or never arrived. */
  readonly ids: string[];
  readonly leaving: string[];
  /** How many lines the table's own file has. */
  readonly lines: number;
}

/** Each begins with its line break, so that a line cut short by a crash does not spoil the next. */
const textOf = (lines: readonly string[]) => lines.map((line) => `\n${line}`).join('');

const readIfThere = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/**
 * `tables/`, with a file of ids for each category, so that one table can be read without the others.
 * A line is written before the change that it tells of, and the entries' own files say what came of it.
 * New lines of all tables gather in `recent.log` first, where they share one flush.
 */
export class TableFiles {
  readonly folder: string;
  readonly #root: string;
  readonly #recentPath: string;
  /** The lines of `recent.log`, by the hash of their category. */
  readonly #recent = new Map<string, string[]>();
  #recentLines = 0;
  #isRecentNamed = false;

  constructor(root: string) {
    this.#root = root;
    this.folder = join(root, 'tables');
    this.#recentPath = join(this.folder, 'recent.log');
    for (const [, hash, line] of readIfThere(this.#recentPath).matchAll(RECENT_LINE))
      this.#remember(hash!, line!);
  }

  has(category: string): boolean {
    const hash = hashOf(category);
    return this.#recent.has(hash) || existsSync(this.#pathOf(hash));
  }

  read(category: string): Members {
    return this.#membersOf(hashOf(category));
  }

  /** The ids of each table in turn. */
  *readAll(): Generator<string[]> {
    const filed = readdirSync(this.folder).flatMap((name) => /^\w+(?=\.txt$)/.exec(name) ?? []);
    for (const hash of new Set([...filed, ...this.#recent.keys()])) yield this.#membersOf(hash).ids;
  }

  /** It outlasts a power cut once `flush` is done. */
  note(category: string, sign: Sign, ids: readonly string[]): void {
    if (ids.length === 0) return;
    const hash = hashOf(category);
    appendFileSync(this.#recentPath, textOf(ids.map((id) => `${hash} ${sign}${id}`)));
    for (const id of ids) this.#remember(hash, sign + id);
  }

  async flush(): Promise<void> {
    await appendFlushed(this.#recentPath, '');
    if (!this.#isRecentNamed) await flushFolder(this.folder);
    this.#isRecentNamed = true;
  }

  /** Moves the recent lines to their tables' files, once there are many. Nothing may be noted meanwhile. */
  async settle(): Promise<void> {
    if (this.#recentLines < MOST_RECENT_LINES) return;
    for (const [hash, lines] of this.#recent) await appendFlushed(this.#pathOf(hash), textOf(lines));
    await flushFolder(this.folder);
    rmSync(this.#recentPath, { force: true });
    this.#recent.clear();
    this.#recentLines = 0;
    this.#isRecentNamed = false;
  }

  async rewrite(category: string, ids: readonly string[]): Promise<void> {
    const hash = hashOf(category);
    if (ids.length === 0) return rmSync(this.#pathOf(hash), { force: true });
    const staged = join(this.#root, `${hash}.txt.tmp`);
    await writeFlushed(staged, textOf(ids.map((id) => `+${id}`)));
    renameSync(staged, this.#pathOf(hash));
    await flushFolder(this.folder);
  }

  #remember(hash: string, line: string): void {
    const lines = this.#recent.get(hash) ?? [];
    lines.push(line);
    this.#recent.set(hash, lines);
    this.#recentLines++;
  }

  #membersOf(hash: string): Members {
    const filed = readIfThere(this.#pathOf(hash)).split('\n').filter(Boolean);
    const lines = [...filed, ...(this.#recent.get(hash) ?? [])];
    const lastSigns = new Map(lines.map((line) => [line.slice(1), line[0]]));
    const ids = [...lastSigns.keys()];
    return { ids, leaving: ids.filter((id) => lastSigns.get(id) === '-'), lines: filed.length };
  }

  #pathOf(hash: string): string {
    return join(this.folder, `${hash}.txt`);
  }
}
