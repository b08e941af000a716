import type { Contest } from '../../tables/contest.js';
import { Table, type TableScore } from '../../tables/table.js';
import type { Queries } from './postgres-connection.js';
import { TABLE_COLUMNS } from './score-rows.js';

type Change = { revision: number; id: string } & (TableScore | { entry: null });

/** From the last change seen, which proves that the log has no gap, and for the ids in doubt. */
const CHANGES = `SELECT revision::float8, id, ${TABLE_COLUMNS}
  FROM (SELECT revision, id FROM tetris_changes WHERE category = $1 AND revision >= $2
        UNION ALL SELECT -1, unnest($3::text[])) AS changes
  LEFT JOIN LATERAL (SELECT entry, fingerprint, identity, arrival FROM tetris_scores
                     WHERE id = changes.id AND category = $1 LIMIT 1) AS scores ON true
  ORDER BY 1`;

const READ_TIMEOUT_MS = 60_000;

/**
 * One category in memory, kept in step through the database's log of changes. SQL can only count its way to a
 * rank, which takes as long as the table is; here it is a binary search.
 */
export class Mirror {
  #table?: Table;
  #revision = 0;
  readonly #inDoubt = new Set<string>();

  constructor(
    private readonly category: string,
    private readonly contest: Contest,
  ) {}

  get isLoaded(): boolean {
    return !!this.#table;
  }

  /** Call with the ids that a transaction has changed in memory, if it may not have been committed. */
  doubt(ids: readonly string[]): void {
    for (const id of ids) this.#inDoubt.add(id);
  }

  /** The table as the database has it now. */
  async read(database: Queries): Promise<Table> {
    const table = this.#table;
    if (!table) return this.#load(database);
    const { rows } = await database.query<Change>(CHANGES, [
      this.category,
      this.#revision,
      [...this.#inDoubt],
    ]);
    const logged = rows.filter(({ revision }) => revision > 0);
    const isUnbroken =
      (logged[0]?.revision ?? 0) === this.#revision || (!this.#revision && logged[0]?.revision === 1);
    if (!isUnbroken) return this.#load(database);
    for (const change of rows.filter(({ revision }) => revision !== this.#revision)) {
      if (change.entry) table.put(change);
      else table.delete(change.id);
    }
    this.#revision = logged.at(-1)?.revision ?? 0;
    this.#inDoubt.clear();
    return table;
  }

  /** The revision comes first: a change between the two queries is then seen twice, which does no harm. */
  async #load(database: Queries): Promise<Table> {
    const values = [this.category];
    const latest = await database.query<{ revision: number | null }>(
      'SELECT max(revision)::float8 AS revision FROM tetris_changes WHERE category = $1',
      values,
    );
    const everyRow = {
      text: `SELECT ${TABLE_COLUMNS} FROM tetris_scores WHERE category = $1`,
      query_timeout: READ_TIMEOUT_MS,
    };
    const { rows } = await database.query<TableScore>(everyRow, values);
    this.#revision = latest.rows[0]?.revision ?? 0;
    this.#inDoubt.clear();
    return (this.#table = new Table(this.contest, rows));
  }
}
