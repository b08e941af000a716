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

  // A trigger writes the log, so that servers also see what an owner changes with SQL.
  `ALTER TABLE tetris_scores ADD COLUMN identity text;
   CREATE TABLE tetris_changes (
     category text,
     revision bigint,
     id text NOT NULL,
     PRIMARY KEY (category, revision)
   );
   CREATE FUNCTION tetris_lock_table(category text) RETURNS void LANGUAGE plpgsql AS $$
     BEGIN
       PERFORM pg_advisory_xact_lock(hashtextextended('tetris:' || category, 0));
     END $$;
   CREATE FUNCTION tetris_log_change() RETURNS trigger LANGUAGE plpgsql AS $$
     DECLARE
       changed record;
       latest bigint;
     BEGIN
       FOR changed IN SELECT OLD.category, OLD.id WHERE TG_OP <> 'INSERT'
                UNION SELECT NEW.category, NEW.id WHERE TG_OP <> 'DELETE' LOOP
         PERFORM tetris_lock_table(changed.category);
         SELECT revision INTO latest FROM tetris_changes WHERE category = changed.category
           ORDER BY revision DESC LIMIT 1;
         INSERT INTO tetris_changes VALUES (changed.category, coalesce(latest, 0) + 1, changed.id);
         IF latest > 1000 THEN
           DELETE FROM tetris_changes WHERE category = changed.category AND revision = latest - 1000;
         END IF;
       END LOOP;
       RETURN NULL;
     END $$;
   CREATE TRIGGER tetris_log_change AFTER INSERT OR UPDATE OR DELETE ON tetris_scores
     FOR EACH ROW EXECUTE FUNCTION tetris_log_change();
   CREATE FUNCTION tetris_log_truncate() RETURNS trigger LANGUAGE plpgsql AS $$
     BEGIN
       DELETE FROM tetris_scores;
       RETURN NULL;
     END $$;
   CREATE TRIGGER tetris_log_truncate BEFORE TRUNCATE ON tetris_scores
     EXECUTE FUNCTION tetris_log_truncate()`,

  'ALTER TABLE tetris_scores ADD COLUMN sequence integer',

  // A restore takes revisions back, and their times tell the new ones from the old.
  // Restoring an earlier version's dump leaves the new tables and function, so this can meet them.
  `ALTER TABLE tetris_changes ADD COLUMN date timestamptz, ALTER COLUMN date SET DEFAULT now();
   CREATE TABLE IF NOT EXISTS tetris_deleted (id text NOT NULL, fingerprint text NOT NULL, PRIMARY KEY (id, fingerprint));
   CREATE INDEX IF NOT EXISTS tetris_deleted_fingerprint ON tetris_deleted (fingerprint);
   CREATE TABLE IF NOT EXISTS tetris_bans (id text PRIMARY KEY, name text, identity text, reason text, date timestamptz NOT NULL, label text);
   CREATE TABLE IF NOT EXISTS tetris_capacities (keep integer NOT NULL, periods text[] NOT NULL, best_per_player boolean NOT NULL, held_until timestamptz);
   -- A function, since every request calls it, and a function's plan is kept. That plan may be made while the
   -- log is short, and would then sort it for ever after.
   ALTER FUNCTION tetris_log_change() SET enable_sort = off;
   CREATE OR REPLACE FUNCTION tetris_state(wanted text, OUT revision float8, OUT "time" text, OUT now text, OUT trigger text, OUT policy text)
     STABLE LANGUAGE plpgsql SET enable_sort = off AS $$
     BEGIN
       SELECT last.revision, extract(epoch FROM last.date) INTO revision, "time" FROM tetris_changes AS last
         WHERE category = wanted ORDER BY last.revision DESC LIMIT 1;
       SELECT coalesce(revision, 0), extract(epoch FROM now()),
         (SELECT xmin::text FROM pg_trigger
          WHERE tgrelid = to_regclass('tetris_scores') AND tgname = 'tetris_log_change' AND tgenabled <> 'D'),
         concat((SELECT sum(hashtextextended(tetris_bans::text, 0)) FROM tetris_bans), ' ',
                (SELECT sum(hashtextextended(tetris_capacities::text, 0)) FROM tetris_capacities))
         INTO revision, now, trigger, policy;
     END $$;
   -- Nobody knows under what flags the entries so far were kept.
   INSERT INTO tetris_capacities SELECT 1, '{}', false, max(date) FROM tetris_scores HAVING count(*) > 0;
   DO $$
     DECLARE
       scores pg_class := (SELECT pg_class FROM pg_class WHERE oid = 'tetris_scores'::regclass);
       given record;
     BEGIN
       -- A dump is loaded with an empty search path.
       EXECUTE format('ALTER FUNCTION tetris_log_change() SET search_path = %s, pg_temp', scores.relnamespace::regnamespace);
       EXECUTE format('ALTER FUNCTION tetris_log_truncate() SET search_path = %s, pg_temp', scores.relnamespace::regnamespace);
       -- A role that serves or backs up the scores can go on doing so.
       FOR given IN SELECT * FROM aclexplode(coalesce(scores.relacl, acldefault('r', scores.relowner))) WHERE grantee <> 0 LOOP
         EXECUTE format('GRANT %s ON tetris_deleted, tetris_bans, tetris_capacities TO %s',
                        given.privilege_type, given.grantee::regrole);
       END LOOP;
     END $$`,
];

/** "tetris" in ASCII. It lets instances start together. */
const MIGRATION_LOCK = 0x746574726973;

async function versionOf(client: ClientBase): Promise<number> {
  const found = await client.query("SELECT WHERE to_regclass('tetris_migrations') IS NOT NULL");
  if (!found.rowCount) return 0;
  const { rows } = await client.query<{ version: number | null }>(
    'SELECT max(version) AS version FROM tetris_migrations',
  );
  return rows[0]?.version ?? 0;
}

/** Call inside a transaction. On tables that are up to date it only reads, so the role needs no CREATE. */
export async function migrate(client: ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const current = await versionOf(client);
  if (current > MIGRATIONS.length) {
    throw new Error(
      `Its tables have version ${current}, and this release knows ${MIGRATIONS.length}. Upgrade it.`,
    );
  }
  if (current === 0)
    await client.query('CREATE TABLE IF NOT EXISTS tetris_migrations (version integer PRIMARY KEY)');
  for (let version = current + 1; version <= MIGRATIONS.length; version++) {
    await client.query(MIGRATIONS[version - 1]!);
    await client.query('INSERT INTO tetris_migrations VALUES ($1)', [version]);
  }
}
