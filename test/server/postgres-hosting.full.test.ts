// A database as real hosts have it: with backups, other roles, a pooler and an owner at the keyboard.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import pg from 'pg';
import { startPgBouncer } from '../support/pgbouncer.js';
import { documentedGrants, fixtureOf, query, startPostgres } from '../support/postgres.js';
import { game } from './contest-contract.js';
import { assertHoldsContestFixture, assertRefused, openScoreboard } from './contract.js';

describe('a hosted database', () => {
  let postgres;
  before(async () => (postgres = await startPostgres()));
  after(() => postgres?.stop());

  const dump = (database, ...flags) =>
    execFileSync(join(postgres.programs, 'pg_dump'), [...flags, database], { encoding: 'utf8' });
  const load = (database, input) =>
    execFileSync(join(postgres.programs, 'psql'), ['-q', '-v', 'ON_ERROR_STOP=1', database], {
      input,
      stdio: 'pipe',
    });
  const instances = (t, database, options = {}) =>
    Promise.all([1, 2].map(() => openScoreboard(t, { database, rateLimit: 1000, ...options })));
  async function connect(t, database) {
    const client = new pg.Client(database).on('error', () => {});
    await client.connect();
    t.after(() => client.end());
    return client;
  }

  it('has instances that agree on bans, deletions and the widest flags', async (t) => {
    const database = await postgres.createDatabase();
    const narrow = await openScoreboard(t, { database, keep: 1 });
    await narrow.post(game('a', 3, 'Ada'));
    const wide = await openScoreboard(t, { database, keep: 3 });
    for (const entry of [game('e', 4, 'Eve'), game('b', 2)]) await narrow.post(entry);
    assert.deepEqual(await wide.ids(), ['e', 'a', 'b']);
    const { id } = await wide.ban({ name: 'Eve' });
    await wide.remove('a');
    assert.deepEqual(await narrow.ids(), ['b']);
    assertRefused(await narrow.post(game('e2', 5, 'Eve')), '403 banned', /banned/);
    assertRefused(await narrow.post(game('a', 3)), '410 deleted', /removed/);
    await narrow.unban(id);
    assert.deepEqual(await wide.ids(), ['e', 'b']);
  });

  const restores = {
    'a dump': (database) => dump(database, '--clean'),
    // As a recovery to an earlier time does, which no trigger sees.
    'its rows alone': (database) =>
      `SET session_replication_role = replica; DELETE FROM tetris_scores; DELETE FROM tetris_changes;
       ${dump(database, '--data-only', '-t', 'tetris_scores', '-t', 'tetris_changes')}`,
  };
  for (const [title, backUp] of Object.entries(restores)) {
    it(`is followed by every instance through a restore of ${title}, and as many writes as were undone`, async (t) => {
      const database = await postgres.createDatabase();
      const [one, other] = await instances(t, database, { keep: 3 });
      await one.post(game('leader', 5));
      const backup = backUp(database);
      for (const pieces of [7, 8]) await one.post(game(`undone-${pieces}`, pieces));
      assert.equal((await other.ids()).length, 3);
      load(database, backup);
      for (const pieces of [1, 2]) await one.post(game(`new-${pieces}`, pieces));
      await other.post(game('last', 4));
      for (const board of [one, other]) assert.deepEqual(await board.ids(), ['leader', 'last', 'new-2']);
    });
  }

  it('is unavailable in the middle of a restore, and whole after it', async (t) => {
    const database = await postgres.createDatabase();
    const board = await openScoreboard(t, { database });
    await board.post(game('a', 1));
    const backup = dump(database, '--clean');
    const middle = backup.indexOf('COPY public.tetris_scores');
    const withoutGuards = (sql) => sql.replace(/^\\(un)?restrict .*$/gm, '');
    load(database, withoutGuards(backup.slice(0, middle)));
    for (const answer of [await board.call(''), await board.post(game('b', 2)), await board.call('/health')])
      assertRefused(answer, '503 unavailable', /storage/);
    load(database, withoutGuards(backup.slice(middle)));
    assert.deepEqual(await board.ids(), ['a']);
  });

  it("is upgraded again after a restore of an earlier release's dump", async (t) => {
    const database = await postgres.createDatabase();
    await query(database, fixtureOf(3));
    const backup = dump(database, '--clean', '--if-exists', '--no-owner');
    const first = await openScoreboard(t, { database });
    await first.post(game('undone', 9));
    await first.close();
    load(database, backup);
    assert.deepEqual(await (await openScoreboard(t, { database })).ids(), []);
    await assertHoldsContestFixture(t, { database });
  });

  it('is closed again by a running instance after a restore that opens it', async (t) => {
    const database = await postgres.createDatabase();
    await query(database, 'ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO PUBLIC');
    const board = await openScoreboard(t, { database });
    const isOpen = async () =>
      (await query(database, "SELECT has_table_privilege('public', 'tetris_scores', 'SELECT') AS open"))
        .rows[0].open;
    load(database, dump(database, '--clean', '--if-exists', '--no-owner'));
    const wasOpen = await isOpen();
    assert.equal((await board.call('/health')).status, 200);
    assert.deepEqual([wasOpen, await isOpen()], [true, false]);
  });

  it("adds another database's scores as the manual says, also where both have one", async (t) => {
    const [from, to] = [await postgres.createDatabase(), await postgres.createDatabase()];
    const [old, board] = await Promise.all([from, to].map((database) => openScoreboard(t, { database })));
    for (const one of [old, board]) await one.post(game('both', 1));
    await old.post(game('old', 2));
    const flags = /^pg_dump (--data-only.*) "\$OLD_URL"/m.exec(readFileSync('docs/deploying.md', 'utf8'))[1];
    load(to, dump(from, ...flags.split(' ')));
    assert.deepEqual(await board.ids(), ['old', 'both']);
  });

  it('takes a dump of the scores alone, also in a schema of its own', async (t) => {
    const [from, to] = [await postgres.createDatabase(), await postgres.createDatabase()];
    for (const database of [from, to]) await query(database, 'CREATE SCHEMA tetris');
    await (await openScoreboard(t, { database: from })).post(game('a', 1));
    const board = await openScoreboard(t, { database: to });
    await board.post(game('own', 2));
    load(to, dump(from, '--data-only', '-t', 'tetris.tetris_scores'));
    assert.deepEqual(await board.ids(), ['own', 'a']);
  });

  it('strands no backend behind a transaction that is left open', async (t) => {
    const waiters = await Promise.all(
      ['DELETE FROM tetris_scores', 'LOCK tetris_scores'].map(async (statement) => {
        const database = await postgres.createDatabase();
        const board = await openScoreboard(t, { database });
        await board.post(game('a', 1));
        const owner = await connect(t, database);
        await owner.query(`BEGIN; ${statement}`);
        const [answer] = await Promise.all([
          board.post(game('b', 2)),
          board.call('/scores/a'),
          board.call('?category=modern'),
        ]);
        assertRefused(answer, '503 unavailable', /storage/);
        const waiting = await query(
          database,
          "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'",
        );
        await owner.query('ROLLBACK');
        assert.equal((await board.post(game('b', 2))).status, 201);
        return waiting.rowCount;
      }),
    );
    assert.deepEqual(waiters, [0, 0]);
  });

  it('is closed to anonymous roles, whether its tables are new, upgraded or restored', async (t) => {
    await query(
      postgres.urlOf('postgres'),
      `CREATE ROLE anon; CREATE ROLE authenticated; CREATE ROLE visitor; CREATE ROLE backup LOGIN; CREATE ROLE clerk LOGIN;
       CREATE ROLE gateway LOGIN NOINHERIT IN ROLE anon, authenticated, visitor`,
    );
    const current = await postgres.createDatabase();
    await openScoreboard(t, { database: current });
    for (const tables of ['', fixtureOf(3), dump(current)]) {
      const database = await postgres.createDatabase();
      await query(
        database,
        `ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO anon, authenticated, visitor, PUBLIC;
         ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO backup;
         ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON SEQUENCES TO backup`,
      );
      load(database, tables);
      await openScoreboard(t, { database });
      const { rows } = await query(
        database,
        `SELECT DISTINCT rolname FROM pg_tables, pg_roles WHERE schemaname = 'public' AND NOT rolsuper AND rolname !~ '^pg_'
           AND has_table_privilege(rolname, tablename, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')`,
      );
      assert.deepEqual(rows, [{ rolname: 'backup' }]);
      assert.match(
        dump(database.replace('tetris@', 'backup@'), '-t', 'tetris_scores', '-t', 'tetris_bans'),
        /COPY public.tetris_bans/,
      );

      await query(database, documentedGrants('clerk'));
      await openScoreboard(t, { database });
      const board = await openScoreboard(t, { database: database.replace('tetris@', 'clerk@') });
      assert.equal((await board.post(game('a', 1))).status, 201);
    }
  });

  it('is still served by a role with the grants of version 3, after an upgrade', async (t) => {
    const database = await postgres.createDatabase();
    await query(
      database,
      `${fixtureOf(3)}; CREATE ROLE veteran LOGIN; GRANT SELECT ON public.tetris_migrations TO veteran;
       GRANT SELECT, INSERT, UPDATE, DELETE ON public.tetris_scores, public.tetris_changes TO veteran`,
    );
    await openScoreboard(t, { database });
    const board = await openScoreboard(t, { database: database.replace('tetris@', 'veteran@') });
    assert.equal((await board.post(game('a', 1))).status, 201);
    assert.ok((await board.remove('a')) && (await board.unban((await board.ban({ name: 'Eve' })).id)));
  });

  it('is reached by TLS on another host, unless the URL says not to, and is named without its password', async (t) => {
    const { lookup } = dns;
    t.mock.method(dns, 'lookup', (_, ...rest) => lookup('127.0.0.1', ...rest));
    const database = (await postgres.createDatabase()).replace('tetris@127.0.0.1', 'tetris:secret@db.test');
    await assert.rejects(openScoreboard(t, { database }), /does not support SSL.*add sslmode=disable/);
    const { log } = await openScoreboard(t, { database: `${database}?sslmode=disable&password=secret` });
    assert.deepEqual(log, [`Keeping scores in the database ${database.replace(':secret', '')}`]);
  });

  it('must be able to hold every name', async (t) => {
    const create = async (encoding) => {
      await query(
        postgres.urlOf('postgres'),
        `CREATE DATABASE ${encoding} ENCODING '${encoding}' TEMPLATE template0`,
      );
      return openScoreboard(t, { database: postgres.urlOf(encoding) });
    };
    await assert.rejects(create('latin1'), /encoding is LATIN1.*UTF8/);
    const board = await create('sql_ascii');
    for (const name of ['小明 🙂', 'Zoë'])
      assert.equal((await board.post(game('a', 1, name))).body.name, name);
    await board.ban({ name: 'ZOË' });
    assert.deepEqual(await board.ids(), []);
  });

  it('works behind PgBouncer, where a wrong password or database stops the start and a full pool does not', async (t) => {
    const urlOf = await startPgBouncer(t, postgres, 3);
    const name = new URL(await postgres.createDatabase()).pathname.slice(1);
    await assert.rejects(openScoreboard(t, { database: urlOf(name, 'guess') }), /authentication failed/);
    await assert.rejects(openScoreboard(t, { database: urlOf('missing') }), /"missing" does not exist/);

    const crowd = await Promise.all([1, 2, 3].map(() => connect(t, urlOf(name))));
    const board = await openScoreboard(t, { database: urlOf(name) });
    assert.match(board.log[0], /cannot be reached.*no more connections/);
    await Promise.all(crowd.map((client) => client.end()));
    assert.equal((await board.post(game('a', 1))).status, 201);
    assert.deepEqual(await board.ids(), ['a']);
  });
});
