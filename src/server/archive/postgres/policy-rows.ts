/** The statements on `tetris_bans` and `tetris_capacities`. */
import type { ClientBase } from 'pg';
import type { Ban } from '../../../scores/model/moderation.js';
import { Bans } from '../../tables/bans.js';
import { widest, type Capacity } from '../../tables/capacity.js';
import type { Policy } from '../../tables/rankings.js';

interface BanRow {
  id: string;
  name: string | null;
  identity: string | null;
  reason: string | null;
  label: string | null;
  date: string;
}

function banInRow({ id, name, identity, reason, label, date }: BanRow): Ban {
  return {
    id,
    ...(name && { name }),
    ...(identity && { identity }),
    ...(reason && { reason }),
    ...(label && { label }),
    date: new Date(date).toISOString(),
  };
}

/** The database's policy, read again only when it has changed. */
export class Policies {
  #last?: { version: string; policy: Policy };

  constructor(private readonly flags: Capacity) {}

  async at(client: ClientBase, version: string): Promise<Policy> {
    if (this.#last?.version === version) return this.#last.policy;
    // One statement, so that the version is that of the rows.
    const { rows } = await client.query<{ version: string; bans: BanRow[]; capacities: Capacity[] }>(
      `SELECT (SELECT policy FROM tetris_state('')) AS version,
         (SELECT coalesce(json_agg(tetris_bans ORDER BY date, id), '[]') FROM tetris_bans) AS bans,
         (SELECT coalesce(json_agg(served), '[]')
          FROM (SELECT keep, periods, best_per_player AS "bestPerPlayer",
                  extract(epoch FROM held_until) * 1000 AS "heldUntil" FROM tetris_capacities) AS served) AS capacities`,
    );
    const { bans, capacities, ...read } = rows[0]!;
    const policy = { capacity: widest([this.flags, ...capacities]), bans: new Bans(bans.map(banInRow)) };
    this.#last = { version: read.version, policy };
    return policy;
  }
}

/** A row is added for flags that are wider in some way than any before. */
export async function recordCapacity(client: ClientBase, { keep, periods, bestPerPlayer }: Capacity) {
  await client.query(
    `INSERT INTO tetris_capacities SELECT $1::integer, $2::text[], $3::boolean WHERE NOT EXISTS
       (SELECT FROM tetris_capacities WHERE keep >= $1 AND periods @> $2 AND best_per_player >= $3)`,
    [keep, periods, bestPerPlayer],
  );
}

export async function insertBan(
  client: ClientBase,
  { id, name, identity, reason, label, date }: Ban,
): Promise<void> {
  await client.query(
    `INSERT INTO tetris_bans (id, name, identity, reason, label, date) VALUES ($1, $2, $3, $4, $5, $6)
       ON CONFLICT (id) DO UPDATE SET (name, identity, reason, label, date) = ($2, $3, $4, $5, $6)`,
    [id, name, identity, reason, label, date],
  );
}

export async function deleteBan(client: ClientBase, id: string): Promise<boolean> {
  return !!(await client.query('DELETE FROM tetris_bans WHERE id = $1', [id])).rowCount;
}
