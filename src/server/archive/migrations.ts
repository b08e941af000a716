import type { ClientBase } from 'pg';

/** Version n is the first n of these. Add new ones at the end, and never change one that was released. */
const MIGRATIONS = [
  `CREATE TABLE tetris_scores (
     id text PRIMARY KEY,
     category text NOT NULL,
     standing bigint NOT NULL,
     date timestamptz NOT NULL,
     arrival bigserial,
     entry json NOT NULL,
     replay json NOT NULL,
     key_hash text NOT NULL,
     fingerprint text NOT NULL UNIQUE
   );
   CREATE INDEX tetris_scores_rank ON tetris_scores (category, standing, date, arrival)`,
];

export class NewerSchemaError extends Error {}

/** Call inside a transaction that holds the write lock, so that instances can start together. */
export async function migrate(client: ClientBase): Promise<void> {
  await client.query('CREATE TABLE IF NOT EXISTS tetris_migrations (version integer PRIMARY KEY)');
  const { rows } = await client.query<{ version: number | null }>(
    'SELECT max(version) AS version FROM tetris_migrations',
  );
  const current = rows[0]?.version ?? 0;
  if (current > MIGRATIONS.length) {
    throw new NewerSchemaError(
      `Its tables have version ${current}, and this release knows ${MIGRATIONS.length}. Upgrade it.`,
    );
  }
  for (let version = current + 1; version <= MIGRATIONS.length; version++) {
    await client.query(MIGRATIONS[version - 1]!);
    await client.query('INSERT INTO tetris_migrations VALUES ($1)', [version]);
  }
}
