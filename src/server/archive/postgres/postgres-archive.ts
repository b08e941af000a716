import { randomBytes } from 'node:crypto';
import type { Ban } from '../../../scores/model/moderation.js';
import { causeOf } from '../../refusal.js';
import { Bans } from '../../tables/bans.js';
import type { Contest } from '../../tables/contest.js';
import { Table } from '../../tables/table.js';
import type { Archive, Placement, StoredScore, Submission } from '../archive.js';
import { OpenTables } from '../open-tables.js';
import { deleteBan, insertBan, Policies } from './policy-rows.js';
import { createPool } from './pool.js';
import { PostgresConnection, readLong } from './postgres-connection.js';
import { PostgresTable } from './postgres-table.js';
import { deleteAndMark, findScore } from './score-rows.js';
import { explain, isOutage } from './start-errors.js';
import { checkTrigger } from './state.js';

/** It needs the grants that a store does. `$1` is no submission's id or category. */
const TRIAL = `INSERT INTO tetris_scores (id, category, standing, date, arrival, entry, replay, key_hash, fingerprint)
  SELECT $1, $1, 0, now(), 0, '{}', to_json($2::text), '', $1 WHERE NOT EXISTS (SELECT FROM tetris_deleted WHERE id = $1)
  ON CONFLICT (id) DO UPDATE SET standing = 0`;

/** Tables in PostgreSQL, which any number of servers can share. */
export class PostgresArchive implements Archive {
  readonly #policies: Policies;
  readonly #tables: OpenTables<PostgresTable>;

  private constructor(
    private readonly database: PostgresConnection,
    readonly location: string,
    private readonly contest: Contest,
  ) {
    this.#policies = new Policies(contest);
    this.#tables = new OpenTables(
      (category) => new PostgresTable(database, this.#policies, category, contest),
    );
  }

  static async open(url: string, contest: Contest, log: (line: string) => void): Promise<Archive> {
    const { pool, location } = await createPool(url);
    const archive = new PostgresArchive(new PostgresConnection(pool, contest), location, contest);
    try {
      await archive.probe(0);
    } catch (cause) {
      if (!isOutage(cause)) {
        await archive.close();
        throw new Error(explain(cause), { cause });
      }
      log(`The database cannot be reached (${causeOf(cause)}). Requests get 503 until it can.`);
    }
    return archive;
  }

  async read<Result>(category: string, view: (table: Table) => Result): Promise<Result> {
    // Anyone can ask about any category, which must not fill the memory.
    if (this.#tables.has(category) || (await this.#hasEntries(category)))
      return this.#tables.get(category).read(view);
    return view(new Table(this.contest, { capacity: this.contest, bans: new Bans() }));
  }

  find(id: string): Promise<StoredScore | undefined> {
    return this.database.transaction((client) => findScore(client, id));
  }

  submit(submission: Submission): Promise<Placement> {
    return this.#tables.get(submission.score.entry.category).submit(submission);
  }

  async remove(id: string): Promise<boolean> {
    const stored = await this.find(id);
    return !!stored && this.#tables.get(stored.entry.category).remove(id);
  }

  bans(): Promise<Bans> {
    return this.database.withState(
      async (client, { policy }) => (await this.#policies.at(client, policy)).bans,
    );
  }

  ban(ban: Ban): Promise<void> {
    return this.database.transaction((client) => insertBan(client, ban));
  }

  unban(id: string): Promise<boolean> {
    return this.database.transaction((client) => deleteBan(client, id));
  }

  async categories(): Promise<string[]> {
    const rows = await this.database.transaction((client) =>
      readLong<{ category: string }>(client, 'SELECT DISTINCT category FROM tetris_scores'),
    );
    return rows.map(({ category }) => category);
  }

  async expire(category: string): Promise<number> {
    const count = await this.#tables.get(category).expire();
    if (this.contest.hasExpired(category, 'all')) {
      await this.database.transaction((client) =>
        client.query('DELETE FROM tetris_changes WHERE category = $1', [category]),
      );
    }
    return count;
  }

  probe(bytes: number): Promise<void> {
    const name = `trial ${randomBytes(8).toString('hex')}`;
    return this.database.withState(
      async (client, state) => {
        checkTrigger(state);
        // Random, so that it cannot be compressed.
        await client.query(TRIAL, [name, randomBytes(bytes).toString('base64')]);
        await deleteAndMark(client, name);
        await client.query('DELETE FROM tetris_changes WHERE category = $1', [name]);
      },
      { end: 'ROLLBACK' },
    );
  }

  async close(): Promise<void> {
    await Promise.all(this.#tables.all().map((table) => table.close()));
    await this.database.close();
  }

  async #hasEntries(category: string): Promise<boolean> {
    const found = await this.database.transaction((client) =>
      client.query('SELECT FROM tetris_scores WHERE category = $1 LIMIT 1', [category]),
    );
    return !!found.rowCount;
  }
}
