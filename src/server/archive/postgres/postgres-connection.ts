import type { ClientBase, Pool } from 'pg';
import { migrate } from './migrations.js';

/** The timeout frees a table's lock when an instance vanishes in the middle of a write. */
const BEGIN = 'BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 10000';

/** The pool, or a connection in a transaction. */
export type Queries = Pick<Pool, 'query'>;

async function createPool(connectionString: string): Promise<Pool> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) {
    throw new Error('The database must be a URL that starts with postgres://.');
  }
  const { default: pg } = await import('pg').catch((cause: unknown) => {
    throw new Error('PostgreSQL needs the package pg, which could not be loaded. Run: npm install pg', {
      cause,
    });
  });
  // Together shorter than the widget's own timeout, so that it hears the 503.
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 5000 });
  // A lost connection also fails its query, and is reported there. Unheard, it would end the process.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** A pool whose tables are up to date before any query, even if the database was down at the start. */
export class PostgresConnection {
  readonly #pool: Pool;
  #migrated?: Promise<void>;

  private constructor(pool: Pool) {
    this.#pool = pool;
  }

  static async create(url: string): Promise<PostgresConnection> {
    return new PostgresConnection(await createPool(url));
  }

  async ready(): Promise<Queries> {
    await (this.#migrated ??= this.#transaction(() => BEGIN, migrate, 'COMMIT').catch((error: unknown) => {
      this.#migrated = undefined;
      throw error;
    }));
    return this.#pool;
  }

  /**
   * Runs a transaction that holds the lock of one category. `change` gets the rows of `first`, which is sent in
   * one text with BEGIN, since a round trip costs more than the query.
   */
  async write<Row, Result>(
    category: string,
    first: (client: ClientBase) => string,
    change: (client: ClientBase, rows: Row[]) => Promise<Result>,
  ): Promise<Result> {
    await this.ready();
    const opening = (client: ClientBase) =>
      `${BEGIN}; SELECT tetris_lock_table(${client.escapeLiteral(category)}); ${first(client)}`;
    return this.#transaction(opening, change, 'COMMIT');
  }

  /** Makes a change and takes it back. */
  async rehearse(change: (client: ClientBase) => Promise<void>): Promise<void> {
    await this.ready();
    return this.#transaction(() => BEGIN, change, 'ROLLBACK');
  }

  close(): Promise<void> {
    return this.#pool.end();
  }

  async #transaction<Row, Result>(
    opening: (client: ClientBase) => string,
    change: (client: ClientBase, rows: Row[]) => Promise<Result>,
    end: 'COMMIT' | 'ROLLBACK',
  ): Promise<Result> {
    const client = await this.#pool.connect();
    try {
      // Several statements give a list of results.
      const opened = [await client.query(opening(client))].flat();
      const result = await change(client, opened.at(-1)!.rows as Row[]);
      await client.query(end);
      client.release();
      return result;
    } catch (error) {
      // The connection is in doubt. Dropping it rolls back too.
      client.release(true);
      throw error;
    }
  }
}
