import { createReadStream, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Row } from '../../tables/row.js';
import { appendFlushed, flushFolder, writeFlushed } from './disk.js';
import { hashOf } from './formats.js';
import { categoryIn, changesIn, headOf, lineOf } from './index-lines.js';
import type { Seal } from './seal.js';

/** More than a category's name can take. */
const HEAD_BYTES = 4096;

/**
 * `tables/`, from which a table is read without opening its entries. It can always be made again from them, so
 * changes wait in memory and are written now and then.
 */
export class TableIndex {
  /** By category: the changes to add to its file, or to put in its place. */
  readonly #unwritten = new Map<string, { changes: (Row | string)[]; replaces: boolean }>();

  constructor(
    readonly folder: string,
    private readonly seal: Seal,
  ) {}

  has(category: string): boolean {
    return this.#unwritten.has(category) || existsSync(this.#pathOf(category));
  }

  /** A table's changes in their order: a row that was stored, or the id of one that has gone. */
  *read(category: string): Generator<Row | string> {
    const path = this.#pathOf(category);
    const { changes = [], replaces = !existsSync(path) } = this.#unwritten.get(category) ?? {};
    if (!replaces) yield* changesIn(readFileSync(path), category);
    yield* changes;
  }

  async categories(): Promise<string[]> {
    await this.write();
    const categories = [];
    for (const name of readdirSync(this.folder).filter((name) => name.endsWith('.index')))
      categories.push(categoryIn(await text(createReadStream(join(this.folder, name), { end: HEAD_BYTES }))));
    return categories;
  }

  note(category: string, change: Row | string): void {
    const unwritten = this.#unwritten.get(category) ?? { changes: [], replaces: !this.has(category) };
    unwritten.changes.push(change);
    this.#unwritten.set(category, unwritten);
  }

  /** Leaves no trace of the rows that have gone. */
  replace(category: string, rows: Row[]): void {
    this.#unwritten.set(category, { changes: rows, replaces: true });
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
    for (const [category, { changes, replaces }] of this.#unwritten) {
      const [path, lines] = [this.#pathOf(category), changes.map(lineOf).join('')];
      await this.seal.change(async () => {
        if (!replaces) await appendFlushed(path, lines);
        else if (lines) await writeFlushed(path, headOf(category) + lines);
        else rmSync(path, { force: true });
      });
      this.#unwritten.delete(category);
    }
    await flushFolder(this.folder);
  }

  #pathOf(category: string): string {
    return join(this.folder, `${hashOf(category)}.index`);
  }
}
