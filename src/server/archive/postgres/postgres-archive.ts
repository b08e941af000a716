import { randomBytes } from 'node:crypto';
import { causeOf } from '../../refusal.js';
import type { Contest } from '../../tables/contest.js';
import { NO_LISTING, type Listing, type ListQuery } from '../../tables/table.js';
import type { Archive, Placement, StoredScore, Submission } from '../archive.js';
import { OpenTables } from '../open-tables.js';
import { PostgresConnection } from './postgres-connection.js';
import { PostgresTable } from './postgres-table.js';
import { deleteScores, findScore } from './score-rows.js';
import { explain, isOutage } from './start-errors.js';

/** It needs every grant that a store does. `$1` is no submission's id or category. */
const TRIAL = `INSERT INTO tetris_scores (id, category, standing, date, arrival, entry, replay, key_hash, fingerprint)
  VALUES ($1, $1, 0, now(), 0, '{}', to_json($2::text), '', $1) ON CONFLICT (id) DO UPDATE SET standing = 0`;

/** Tables in PostgreSQL, which any number of servers can share. */
export class PostgresArchive implements Archive {
  readonly #tables: OpenTables<PostgresTable>;

  private constructor(
    private readonly database: PostgresConnection,
    private readonly contest: Contest,
  ) {
    this.#tables = new OpenTables((category) => new PostgresTable(database, category, contest));
  }

  static async open(url: string, contest: Contest, log: (line: string) => void): Promise<Archive> {
    const archive = new PostgresArchive(await PostgresConnection.create(url), contest);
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

  async list(category: string, query: ListQuery): Promise<Listing> {
    // Anyone can ask about any category, which must not fill the memory.
    if (!this.#tables.has(category)) {
      const database = await this.database.ready();
      const found = await database.query('SELECT FROM tetris_scores WHERE category = $1 LIMIT 1', [category]);
      if (!found.rowCount) return NO_LISTING;
    }
    return this.#tables.get(category).list(query);
  }

  async find(id: string): Promise<StoredScore | undefined> {
    return findScore(await this.database.ready(), id);
  }

  submit(submission: Submission): Promise<Placement> {
    return this.#tables.get(submission.score.entry.category).submit(submission);
  }

  async remove(id: string): Promise<boolean> {
    const listed = await this.find(id);
    return !!listed && this.#tables.get(listed.entry.category).remove(id);
  }

  async categories(): Promise<string[]> {
    const database = await this.database.ready();
    const { rows } = await database.query<{ category: string }>(
      'SELECT DISTINCT category FROM tetris_scores',
    );
    return rows.map(({ category }) => category);
  }

  async expire(category: string): Promise<number> {
    const count = await this.#tables.get(category).expire();
    if (this.contest.hasExpired(category, 'all')) {
      await (await this.database.ready()).query('DELETE FROM tetris_changes WHERE category = $1', [category]);
    }
    return count;
  }

  probe(bytes: number): Promise<void> {
    const name = `trial ${randomBytes(8).toString('hex')}`;
    return this.database.rehearse(async (client) => {
      // Random, so that it cannot be compressed.
      await client.query(TRIAL, [name, randomBytes(bytes).toString('base64')]);
      await deleteScores(client, name, [name]);
      await client.query('DELETE FROM tetris_changes WHERE category = $1', [name]);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#tables.all().map((table) => table.drained()));
    await this.database.close();
  }
}
