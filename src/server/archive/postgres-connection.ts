import type { ClientBase, Pool, QueryResultRow } from 'pg';
import { causeOf, Refusal } from '../refusal.js';
import { migrate, NewerSchemaError } from './migrations.js';
import { WriteQueue } from './write-queue.js';

/** "tetris" in ASCII. One lock for all tables, since ids and replays are unique across them. */
const WRITE_LOCK = 0x746574726973;

/** The timeout frees the lock when an instance vanishes in the middle of a write. */
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = 10000;
  SELECT pg_advisory_xact_lock(${WRITE_LOCK})`;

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

/** Waiting does not mend a wrong password, database or grant. Classes 08, 53 and 57 pass by themselves. */
function isLasting(error: unknown): boolean {
  const { severity, code = '' } = error as { severity?: string; code?: string };
  return error instanceof NewerSchemaError || (!!severity && !/^(08|53|57)/.test(code));
}

/** A pool whose tables are up to date before any query, even if the database was down at the start. */
export class PostgresConnection {
  readonly #pool: Pool;
  readonly #writes = new WriteQueue();
  #migrated?: Promise<void>;

  private constructor(pool: Pool) {
    this.#pool = pool;
  }

  static async open(url: string, log: (line: string) => void): Promise<PostgresConnection> {
    const connection = new PostgresConnection(await createPool(url));
    try {
      await connection.#ready();
    } catch (cause) {
      if (isLasting(cause)) {
        await connection.close();
        throw new Error(`The database cannot be used: ${causeOf(cause)}`, { cause });
      }
      log(`The database cannot be reached (${causeOf(cause)}). Requests get 503 until it can.`);
    }
    return connection;
  }

  async read<Row extends QueryResultRow>(sql: string, values: unknown[] = []): Promise<Row[]> {
    await this.#ready();
    return (await this.#pool.query<Row>(sql, values)).rows;
  }

  /** Writers queue here and not in the pool, which leaves its connections to lists. */
  async write<Result>(change: (client: ClientBase) => Promise<Result>): Promise<Result> {
    await this.#ready();
    return this.#writes.run(() => this.#transaction(change));
  }

  async close(): Promise<void> {
    await this.#writes.drained();
    await this.#pool.end();
  }

  #ready(): Promise<void> {
    return (this.#migrated ??= this.#transaction(migrate).catch((error: unknown) => {
      this.#migrated = undefined;
      throw error;
    }));
  }

  async #transaction<Result>(change: (client: ClientBase) => Promise<Result>): Promise<Result> {
    const client = await this.#pool.connect();
    try {
      await client.query(BEGIN);
      const result = await change(client);
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      // After anything but our own refusal the connection is in doubt. Dropping it rolls back too.
      const isSound = error instanceof Refusal && (await client.query('ROLLBACK').catch(() => false));
      client.release(!isSound);
      throw error;
    }
  }
}
