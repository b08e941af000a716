import type { Contest } from '../../tables/contest.js';
import { Table, type TableScore } from '../../tables/table.js';
import type { Queries } from './postgres-connection.js';
import { TABLE_COLUMNS } from './score-rows.js';

type Change = { revision: number; id: string } & (TableScore | { entry: null });

/** The one row of `latestRevisionSql`. */
export interface Latest {
  readonly revision: number;
}

/** `category` is SQL. */
export const latestRevisionSql = (category: string) =>
  `SELECT coalesce(max(revision), 0)::float8 AS revision FROM tetris_changes WHERE category = ${category}`;

/** From the last change seen, which proves that the log has no gap. */
const CHANGES = `SELECT revision::float8, id, ${TABLE_COLUMNS}
  FROM tetris_changes AS changes
  LEFT JOIN LATERAL (SELECT category AS home, entry, fingerprint, identity, arrival FROM tetris_scores
                     WHERE id = changes.id LIMIT 1) AS scores ON home = category
  WHERE category = $1 AND revision >= $2 ORDER BY changes.revision`;

const READ_TIMEOUT_MS = 60_000;

/**
 * One category in memory, kept in step through the database's log of changes. SQL can only count its way to a
 * rank, which takes as long as the table is; here it is a binary search.
 */
export class Mirror {
  #table?: Table;
  #revision = 0;

  constructor(
    private readonly category: string,
    private readonly contest: Contest,
  ) {}

  get isLoaded(): boolean {
    return !!this.#table;
  }

  /** Call if the table in memory has a change that may not have been committed. */
  forget(): void {
    this.#table = undefined;
  }

  /** Call for changes that were made here under the table's lock, and so need not be read back. */
  skip(changes: number): void {
    this.#revision += changes;
  }

  /** The table as the database has it now. */
  async read(database: Queries): Promise<Table> {
    const { rows } = await database.query<Latest>(latestRevisionSql('$1'), [this.category]);
    return this.catchUp(database, rows[0]!);
  }

  async catchUp(database: Queries, { revision: latest }: Latest): Promise<Table> {
    const table = this.#table;
    if (!table) return this.#load(database, latest);
    if (latest === this.#revision) return table;
    const { rows: changes } = await database.query<Change>(CHANGES, [this.category, this.#revision]);
    if (changes[0]?.revision !== Math.max(1, this.#revision)) return this.#load(database, latest);
    for (const change of changes.filter(({ revision }) => revision !== this.#revision)) {
      if (change.entry) table.put(change);
      else table.delete(change.id);
    }
    this.#revision = changes.at(-1)!.revision;
    return table;
  }

  /** The revision was read first: a change since then is seen twice, which does no harm. */
  async #load(database: Queries, revision: number): Promise<Table> {
    const everyRow = {
      text: `SELECT ${TABLE_COLUMNS} FROM tetris_scores WHERE category = $1`,
      query_timeout: READ_TIMEOUT_MS,
    };
    const { rows } = await database.query<TableScore>(everyRow, [this.category]);
    this.#revision = revision;
    return (this.#table = new Table(this.contest, rows));
  }
}
