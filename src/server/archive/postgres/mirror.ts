import type { ClientBase } from 'pg';
import type { Contest } from '../../tables/contest.js';
import { Table, type TableScore } from '../../tables/table.js';
import type { Queries } from './postgres-connection.js';
import { TABLE_COLUMNS } from './score-rows.js';

export type Change = { revision: number; id: string } & (TableScore | { entry: null });

/** From the last change seen, which proves that the log has no gap. The arguments are SQL. */
const changesSince = (category: string, revision: string) => `SELECT revision::float8, id, ${TABLE_COLUMNS}
  FROM tetris_changes AS changes
  LEFT JOIN LATERAL (SELECT category AS home, entry, fingerprint, identity, arrival FROM tetris_scores
                     WHERE id = changes.id LIMIT 1) AS scores ON home = category
  WHERE category = ${category} AND revision >= ${revision} ORDER BY changes.revision`;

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

  /** The table as the database has it now. */
  async read(database: Queries): Promise<Table> {
    if (!this.#table) return this.#load(database);
    const { rows } = await database.query<Change>(changesSince('$1', '$2'), [this.category, this.#revision]);
    return this.catchUp(database, rows);
  }

  /** The statement whose rows `catchUp` takes, without parameters. */
  changesSql(client: ClientBase): string {
    return changesSince(client.escapeLiteral(this.category), String(this.#revision));
  }

  async catchUp(database: Queries, changes: Change[]): Promise<Table> {
    const table = this.#table;
    const isUnbroken =
      (changes[0]?.revision ?? 0) === this.#revision || (!this.#revision && changes[0]?.revision === 1);
    if (!table || !isUnbroken) return this.#load(database);
    for (const change of changes.filter(({ revision }) => revision !== this.#revision)) {
      if (change.entry) table.put(change);
      else table.delete(change.id);
    }
    this.#revision = changes.at(-1)?.revision ?? 0;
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
    return (this.#table = new Table(this.contest, rows));
  }
}
