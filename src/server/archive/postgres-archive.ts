import type { ScoreEntry } from '../../scores/entry.js';
import { standingOf, TABLE_SIZE } from '../../scores/ranking.js';
import { admit } from '../admission.js';
import type { Archive, Placement, StoredScore } from './archive.js';
import { PostgresConnection } from './postgres-connection.js';

const SCORES = 'SELECT entry, replay, key_hash AS "keyHash", fingerprint FROM tetris_scores';
const TABLE = 'FROM tetris_scores WHERE category = $1 ORDER BY standing, date, arrival';

/** Gives a row if the table is full of better entries, and neither the id nor the replay is listed. */
const OUTRANKED = `SELECT FROM (SELECT standing, date ${TABLE} OFFSET ${TABLE_SIZE - 1} LIMIT 1) AS last
  WHERE (standing, date) <= ($2, $3) AND NOT EXISTS (SELECT FROM tetris_scores WHERE id = $4 OR fingerprint = $5)`;

const STORE = `INSERT INTO tetris_scores AS listed (id, category, standing, date, entry, replay, key_hash, fingerprint)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
  ON CONFLICT (id) DO UPDATE SET standing = $3, date = $4, entry = $5, replay = $6, fingerprint = $8,
    arrival = CASE WHEN $9 THEN listed.arrival ELSE excluded.arrival END`;

/** Tables in PostgreSQL, which any number of servers can share. */
export class PostgresArchive implements Archive {
  readonly #database: PostgresConnection;

  private constructor(database: PostgresConnection) {
    this.#database = database;
  }

  static async open(url: string, log: (line: string) => void): Promise<Archive> {
    return new PostgresArchive(await PostgresConnection.open(url, log));
  }

  async list(category: string, limit: number): Promise<ScoreEntry[]> {
    const rows = await this.#database.read<{ entry: ScoreEntry }>(`SELECT entry ${TABLE} LIMIT $2`, [
      category,
      limit,
    ]);
    return rows.map(({ entry }) => entry);
  }

  async find(id: string): Promise<StoredScore | undefined> {
    return (await this.#database.read<StoredScore>(`${SCORES} WHERE id = $1`, [id]))[0];
  }

  /** Once a table is full most games do not rank, and one read settles those without the write lock. */
  async submit(given: StoredScore): Promise<Placement> {
    const { entry, fingerprint } = given;
    const outranked = await this.#database.read(OUTRANKED, [
      entry.category,
      standingOf(entry),
      entry.date,
      entry.id,
      fingerprint,
    ]);
    return outranked.length ? { entry, rank: null, replaced: false } : this.#store(given);
  }

  #store(given: StoredScore): Promise<Placement> {
    const { id, category } = given.entry;
    return this.#database.write(async (client) => {
      const { rows } = await client.query<StoredScore>(`${SCORES} WHERE id = $1 OR fingerprint = $2`, [
        id,
        given.fingerprint,
      ]);
      const listed = rows.find(({ entry }) => entry.id === id);
      const twin = rows.find(({ fingerprint }) => fingerprint === given.fingerprint);
      const { score, keepsPlace } = admit(given, listed, twin?.entry.id);
      const { entry, replay, keyHash, fingerprint } = score;
      await client.query(STORE, [
        id,
        category,
        standingOf(entry),
        entry.date,
        entry,
        replay,
        keyHash,
        fingerprint,
        keepsPlace,
      ]);

      const ids = (await client.query<{ id: string }>(`SELECT id ${TABLE}`, [category])).rows.map(
        (row) => row.id,
      );
      const dropped = ids.splice(TABLE_SIZE);
      if (dropped.length) await client.query('DELETE FROM tetris_scores WHERE id = ANY($1)', [dropped]);
      return { entry, rank: ids.indexOf(id) + 1 || null, replaced: !!listed };
    });
  }

  remove(id: string): Promise<boolean> {
    return this.#database.write(async (client) => {
      const { rowCount } = await client.query('DELETE FROM tetris_scores WHERE id = $1', [id]);
      return !!rowCount;
    });
  }

  async ping(): Promise<void> {
    await this.#database.read('SELECT 1 FROM tetris_scores LIMIT 1');
  }

  close(): Promise<void> {
    return this.#database.close();
  }
}
