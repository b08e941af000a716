/** The statements on `tetris_scores` and `tetris_deleted`. */
import type { ClientBase } from 'pg';
import { standingOf } from '../../../scores/model/ranking.js';
import type { Rivals, Score, StoredScore } from '../archive.js';

/** `pg` gives a bigint as text. */
export const TABLE_COLUMNS = 'entry, fingerprint, identity, arrival::float8';
const SELECT = `SELECT ${TABLE_COLUMNS}, replay, sequence, key_hash AS "keyHash" FROM tetris_scores`;
const COLUMNS =
  '(id, category, standing, date, arrival, entry, replay, key_hash, fingerprint, identity, sequence)';
const VALUES = '$1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11';

function valuesOf(score: StoredScore): unknown[] {
  const { entry, arrival, replay, keyHash, fingerprint, identity, sequence } = score;
  const { id, category, date } = entry;
  return [
    id,
    category,
    standingOf(entry),
    date,
    arrival,
    entry,
    replay,
    keyHash,
    fingerprint,
    identity,
    sequence,
  ];
}

export async function findScore(client: ClientBase, id: string): Promise<StoredScore | undefined> {
  return (await client.query<StoredScore>(`${SELECT} WHERE id = $1`, [id])).rows[0];
}

/** In any table. */
export async function findRivals(client: ClientBase, { entry, fingerprint }: Score): Promise<Rivals> {
  const { rows } = await client.query<{
    stored: StoredScore | null;
    twinId: string | null;
    wasDeleted: boolean;
  }>(
    `SELECT (SELECT to_json(stored) FROM (${SELECT} WHERE id = $1) AS stored) AS stored,
       (SELECT id FROM tetris_scores WHERE fingerprint = $2) AS "twinId",
       EXISTS (SELECT FROM tetris_deleted WHERE id = $1 OR fingerprint = $2) AS "wasDeleted"`,
    [entry.id, fingerprint],
  );
  const { stored, twinId, wasDeleted } = rows[0]!;
  return { stored: stored ?? undefined, twinId: twinId ?? undefined, wasDeleted };
}

/** False if the id or the replay is taken, or was deleted. */
export async function insertScore(client: ClientBase, score: StoredScore): Promise<boolean> {
  const sql = `INSERT INTO tetris_scores ${COLUMNS} SELECT ${VALUES}
    WHERE NOT EXISTS (SELECT FROM tetris_deleted WHERE id = $1 OR fingerprint = $9) ON CONFLICT DO NOTHING`;
  return !!(await client.query(sql, valuesOf(score))).rowCount;
}

export async function updateScore(client: ClientBase, score: StoredScore): Promise<void> {
  await client.query(`UPDATE tetris_scores SET ${COLUMNS} = (${VALUES}) WHERE id = $1`, valuesOf(score));
}

export async function deleteScores(client: ClientBase, category: string, ids: string[]): Promise<number> {
  if (ids.length === 0) return 0;
  const sql = 'DELETE FROM tetris_scores WHERE id = ANY($1) AND category = $2';
  return (await client.query(sql, [ids, category])).rowCount ?? 0;
}

/** Says whether it was there. */
export async function deleteAndMark(client: ClientBase, id: string): Promise<boolean> {
  const sql = `WITH gone AS (DELETE FROM tetris_scores WHERE id = $1 RETURNING id, fingerprint),
    marked AS (INSERT INTO tetris_deleted SELECT * FROM gone ON CONFLICT DO NOTHING) SELECT FROM gone`;
  return !!(await client.query(sql, [id])).rowCount;
}
