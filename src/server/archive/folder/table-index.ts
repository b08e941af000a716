import { createReadStream, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import type { TableScore } from '../../tables/row.js';
import { appendFlushed, flushFolder, writeFlushed } from './disk.js';
import { DamagedFileError, hashOf } from './formats.js';
import type { Seal } from './seal.js';

/** Without field names, a large table is read several times as fast. */
type Line = [
  id: string,
  name: string,
  score: number,
  lines: number,
  tetrises: number,
  level: number,
  timeMs: number,
  date: string,
  dug: number | null,
  fingerprint: string,
  identity: string | null,
  arrival: number,
];

/** More than a category's name can take. */
const HEAD_BYTES = 4096;
const PART_BYTES = 32_768;

function lineOf({ entry, fingerprint, identity = null, arrival }: TableScore): Line {
  const { id, name, score, lines, tetrises, level, timeMs, date, dug = null } = entry;
  return [id, name, score, lines, tetrises, level, timeMs, date, dug, fingerprint, identity, arrival];
}

function scoreOf(line: Line, category: string): TableScore {
  const [id, name, score, lines, tetrises, level, timeMs, date, dug, fingerprint, identity, arrival] = line;
  const entry = { id, category, name, score, lines, tetrises, level, timeMs, date };
  return { entry: dug === null ? entry : { ...entry, dug }, fingerprint, identity, arrival };
}

const SEPARATOR = ',\n';
const itemOf = (item: Line | string) => SEPARATOR + JSON.stringify(item);

/** A file's items, some at a time. What is parsed in small parts is garbage soon, and costs little to collect. */
function* partsOf(file: Buffer, category: string): Generator<string> {
  const head = Buffer.from(JSON.stringify(category));
  if (!head.equals(file.subarray(0, head.length)))
    throw new DamagedFileError(`The index of ${category} is damaged.`);
  for (let start = head.length, end; start < file.length; start = end) {
    end = file.indexOf(SEPARATOR, start + PART_BYTES);
    if (end < 0) end = file.length;
    yield file.toString('utf8', start, end);
  }
}

function parse(items: string, path: string): (Line | string)[] {
  try {
    return JSON.parse(`[${items.slice(SEPARATOR.length)}]`) as (Line | string)[];
  } catch {
    throw new DamagedFileError(`${path} is not an index.`);
  }
}

/**
 * `tables/`, from which a table is read without opening its entries. A table's file is the inside of a JSON array:
 * its category, then a line for each stored score, and a bare id for each that has gone. It can always be made
 * again from the entries, so changes wait in memory and are written now and then.
 */
export class TableIndex {
  /** By category: the items to add to its file, or to put in its place. */
  readonly #unwritten = new Map<string, { items: string[]; replaces: boolean }>();

  constructor(
    readonly folder: string,
    private readonly seal: Seal,
  ) {}

  has(category: string): boolean {
    return this.#unwritten.has(category) || existsSync(this.#pathOf(category));
  }

  /** A table's changes in their order: a score that was stored, or the id of one that has gone. */
  *read(category: string): Generator<TableScore | string> {
    const path = this.#pathOf(category);
    const { items = [], replaces = !existsSync(path) } = this.#unwritten.get(category) ?? {};
    const filed = replaces ? [] : partsOf(readFileSync(path), category);
    for (const parts of [filed, items]) {
      for (const part of parts) {
        for (const item of parse(part, path)) yield typeof item === 'string' ? item : scoreOf(item, category);
      }
    }
  }

  async categories(): Promise<string[]> {
    await this.write();
    const categories = [];
    for (const name of readdirSync(this.folder).filter((name) => name.endsWith('.index'))) {
      const head = await textOf(createReadStream(join(this.folder, name), { end: HEAD_BYTES }));
      categories.push(JSON.parse(head.split(SEPARATOR, 1)[0]!) as string);
    }
    return categories;
  }

  add(score: TableScore): void {
    this.#note(score.entry.category, lineOf(score));
  }

  remove(category: string, id: string): void {
    this.#note(category, id);
  }

  /** Leaves no trace of the scores that have gone. */
  replace(category: string, scores: readonly TableScore[]): void {
    this.#unwritten.set(category, { items: scores.map((score) => itemOf(lineOf(score))), replaces: true });
  }

  clear(): void {
    this.#unwritten.clear();
    this.seal.change(() => {
      for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name), { recursive: true });
    });
  }

  /** Nothing may be noted meanwhile. */
  async write(): Promise<void> {
    if (this.#unwritten.size === 0) return;
    for (const [category, { items, replaces }] of this.#unwritten) {
      const path = this.#pathOf(category);
      await this.seal.change(async () => {
        if (!replaces) await appendFlushed(path, items.join(''));
        else if (items.length > 0) await writeFlushed(path, JSON.stringify(category) + items.join(''));
        else rmSync(path, { force: true });
      });
      this.#unwritten.delete(category);
    }
    await flushFolder(this.folder);
  }

  #note(category: string, item: Line | string): void {
    const unwritten = this.#unwritten.get(category) ?? { items: [], replaces: !this.has(category) };
    unwritten.items.push(itemOf(item));
    this.#unwritten.set(category, unwritten);
  }

  #pathOf(category: string): string {
    return join(this.folder, `${hashOf(category)}.index`);
  }
}
