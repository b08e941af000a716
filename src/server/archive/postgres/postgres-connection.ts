import type { ClientBase, Pool, QueryResultRow } from 'pg';
import type { Capacity } from '../../tables/capacity.js';
import { closeToAnonymousRoles } from './anonymous-roles.js';
import { migrate } from './migrations.js';
import { recordCapacity } from './policy-rows.js';
import { CLIENT_PATIENCE_MS, STATEMENT_TIMEOUT_MS } from './pool.js';
import { checkEncoding, explain, isOutage } from './start-errors.js';
import { stateSql, type State } from './state.js';

/**
 * The limits are the transaction's, since a pooler shares sessions. The idle one frees a table's lock when an
 * instance vanishes in the middle of a write.
 */
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = 10000;
  SET LOCAL statement_timeout = ${STATEMENT_TIMEOUT_MS}`;
const LONG_READ_MS = 60_000;

type Work<Row, Result> = (client: ClientBase, rows: Row[]) => Promise<Result>;

interface TransactionOptions {
  /** Sent in one text with BEGIN, since a round trip costs more than a query. The work gets its last rows. */
  readonly first?: (client: ClientBase) => string;
  readonly end?: 'COMMIT' | 'ROLLBACK';
}

/** For a query that reads a whole table. It may take long, but may not wait long for a lock. */
export async function readLong<Row extends QueryResultRow>(
  client: ClientBase,
  text: string,
  values: unknown[] = [],
) {
  await client.query(
    `SET LOCAL lock_timeout = ${STATEMENT_TIMEOUT_MS}; SET LOCAL statement_timeout = ${LONG_READ_MS}`,
  );
  const query = { text, values, query_timeout: LONG_READ_MS + CLIENT_PATIENCE_MS };
  return (await client.query<Row>(query)).rows;
}

/** A pool whose tables are up to date before any query, even if the database was down at the start. */
export class PostgresConnection {
  #prepared?: Promise<void>;
  #trigger?: string;

  constructor(
    private readonly pool: Pool,
    private readonly flags: Capacity,
  ) {}

  /** Every query runs in one, so that it has the limits. */
  async transaction<Result, Row = never>(
    work: Work<Row, Result>,
    options?: TransactionOptions,
  ): Promise<Result> {
    await this.#ready();
    return this.#run(work, options);
  }

  /**
   * A transaction that starts from a category's state. A new trigger means a restore, which may have opened the
   * tables to anonymous roles, and taken back this instance's flags.
   */
  async withState<Result>(
    work: (client: ClientBase, state: State) => Promise<Result>,
    { first = () => stateSql(), end }: TransactionOptions = {},
  ): Promise<Result> {
    const result = await this.transaction(
      (client, [state]: State[]) => {
        const { trigger } = state!;
        if (trigger && this.#trigger && trigger !== this.#trigger) this.#prepared = undefined;
        this.#trigger = trigger ?? this.#trigger;
        return work(client, state!);
      },
      { first, end },
    );
    // At once, since the next request may be long in coming. If it fails, that one tries again.
    if (!this.#prepared) await this.#ready().catch(() => {});
    return result;
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  #ready(): Promise<void> {
    return (this.#prepared ??= this.#run((client) => this.#prepare(client)).catch((error: unknown) => {
      this.#prepared = undefined;
      throw isOutage(error) ? error : new Error(explain(error), { cause: error });
    }));
  }

  async #prepare(client: ClientBase): Promise<void> {
    await checkEncoding(client);
    await migrate(client);
    await closeToAnonymousRoles(client);
    await recordCapacity(client, this.flags);
  }

  async #run<Result, Row>(work: Work<Row, Result>, { first, end = 'COMMIT' }: TransactionOptions = {}) {
    const client = await this.pool.connect();
    try {
      // Several statements give a list of results.
      const opened = [await client.query(first ? `${BEGIN}; ${first(client)}` : BEGIN)].flat();
      const result = await work(client, opened.at(-1)!.rows as Row[]);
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
