import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import pg from 'pg';
import { documentedGrants, fixtureOf, query, startPostgres } from '../support/postgres.js';
import { startScoreboard } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { until } from '../support/until.js';
import { contestContract } from './contest-contract.js';
import {
  assertHoldsContestFixture,
  assertHoldsFixture,
  assertHoldsModeratedFixture,
  assertKeepsUpgradedEntries,
  assertRefused,
  openScoreboard,
  storageContract,
} from './contract.js';
import { keepingContract } from './keeping-contract.js';
import { modelContract } from './model-contract.js';
import { moderationContract } from './moderation-contract.js';

describe('scores in PostgreSQL', () => {
  let postgres;
  before(async () => (postgres = await startPostgres()));
  after(() => postgres?.stop());

  async function start(t, database, ...flags: string[]) {
    const server = await startScoreboard(['--database', database, '--rate-limit', '10000', ...flags]);
    t.after(async () => assert.equal(await server.stop(), 0));
    return server;
  }

  for (const contract of [
    storageContract,
    contestContract,
    keepingContract,
    moderationContract,
    modelContract,
  ])
    contract(async () => ({ database: await postgres.createDatabase() }));

  for (const [version, assertHolds] of [
    [1, assertHoldsFixture],
    [2, assertHoldsContestFixture],
    [3, assertHoldsContestFixture],
    [4, assertHoldsModeratedFixture],
  ]) {
    it(`opens tables of version ${version}`, async (t) => {
      const database = await postgres.createDatabase();
      await query(database, fixtureOf(version));
      await assertHolds(t, { database });
    });
  }

  it('pushes out no entry of an earlier version', async (t) => {
    const database = await postgres.createDatabase();
    await query(database, fixtureOf(1));
    await assertKeepsUpgradedEntries(t, { database });
  });

  it('serves tables that are up to date as a role without CREATE, and is unhealthy once it cannot write', async (t) => {
    const owner = await postgres.createDatabase();
    const database = owner.replace('tetris@', 'clerk@');
    await query(owner, 'CREATE ROLE clerk LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    await assert.rejects(openScoreboard(t, { database }), /permission denied.*Start once as the owner/);
    await (await openScoreboard(t, { database: owner, keep: 1 })).close();
    await query(owner, 'GRANT SELECT ON ALL TABLES IN SCHEMA public TO clerk');
    await assert.rejects(openScoreboard(t, { database }), /permission denied for table tetris_/);
    await query(owner, documentedGrants('clerk'));

    const board = await openScoreboard(t, { database, keep: 1 });
    const statuses = async (game) => [(await board.post(game)).status, (await board.call('/health')).status];
    assert.deepEqual(await statuses(submission('a')), [201, 200]);
    // The insert works, and the removal of what it pushes out does not.
    await query(owner, 'REVOKE DELETE ON tetris_scores FROM clerk');
    assert.deepEqual(await statuses(submission('b', { pieces: 4 })), [503, 503]);
    assert.deepEqual(await board.ids(), ['a']);
    await query(owner, 'GRANT DELETE ON tetris_scores TO clerk');
    assert.equal((await board.call('/health')).status, 200);
    assert.deepEqual(await statuses(submission('b', { pieces: 4 })), [201, 200]);
  });

  it(
    'stops at the start without a password, with a wrong one, or with a certificate that it cannot trust',
    { timeout: 120_000 },
    async (t) => {
      const plain = await postgres.createDatabase();
      const database = plain.replace('tetris@', 'guarded@');
      const secured = plain.replace('tetris@', 'guarded:secret@').replace('127.0.0.1', 'localhost');
      await assert.rejects(
        start(t, `${secured}?sslmode=verify-full`),
        /Exited with 1: .*does not support SSL/s,
      );

      const [key, certificate, rules] = ['server.key', 'server.crt', 'pg_hba.conf'].map((name) =>
        join(postgres.folder, name),
      );
      const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
      execFileSync('openssl', [...selfSigned, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
      chownSync(key, statSync(rules).uid, statSync(rules).gid);
      chmodSync(key, 0o600);
      writeFileSync(rules, `host all guarded 127.0.0.1/32 scram-sha-256\n${readFileSync(rules, 'utf8')}`);
      await query(plain, "CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'secret'");
      await query(plain, 'ALTER SYSTEM SET ssl = on');
      // So that a server which waits for the database to hang up fails this test, and does not just slow it.
      await query(plain, "ALTER SYSTEM SET authentication_timeout = '600s'");
      await query(plain, 'SELECT pg_reload_conf()');
      await until(async () => (await query(plain, 'SHOW ssl')).rows[0].ssl === 'on');

      await assert.rejects(start(t, database), /Exited with 1: .*needs a password/);
      await assert.rejects(
        start(t, plain.replace('tetris@', 'guarded:guess@')),
        /password authentication failed/,
      );
      await assert.rejects(
        start(t, `${secured}?sslmode=require`),
        /Exited with 1: .*self.signed certificate.*sslrootcert/s,
      );
      for (const tls of [`sslmode=verify-full&sslrootcert=${certificate}`, 'sslmode=no-verify'])
        assert.equal((await (await start(t, `${secured}?${tls}`)).call('/health')).status, 200);
    },
  );

  it('stores to one table while another is locked', async (t) => {
    const database = await postgres.createDatabase();
    const board = await openScoreboard(t, { database });
    await board.post(submission('first'));
    const owner = new pg.Client(database);
    await owner.connect();
    t.after(() => owner.end());
    await owner.query("BEGIN; DELETE FROM tetris_scores WHERE id = 'first'");

    const waiting = board.post(submission('second'));
    const isWaiting = async () => (await query(database, 'SELECT FROM pg_locks WHERE NOT granted')).rowCount;
    await until(isWaiting);
    assert.equal((await board.post(submission('other', { options: { rules: 'modern' } }))).status, 201);
    assert.ok(await isWaiting());
    await owner.query('COMMIT');
    assert.equal((await waiting).body.rank, 1);
  });

  it("follows the owner's SQL, however far behind it is", async (t) => {
    const database = await postgres.createDatabase();
    const board = await openScoreboard(t, { database });
    for (const id of ['a', 'b', 'c']) await board.post(submission(id));
    await query(database, "DELETE FROM tetris_scores WHERE id = 'a'");
    assert.deepEqual(await board.ids(), ['b', 'c']);
    await query(
      database,
      `DELETE FROM tetris_scores WHERE id = 'b';
       DO $$ BEGIN FOR turn IN 1..1100 LOOP UPDATE tetris_scores SET key_hash = ''; END LOOP; END $$`,
    );
    assert.deepEqual(await board.ids(), ['c']);
    assert.equal((await query(database, 'SELECT FROM tetris_changes')).rowCount, 1001);
    await query(database, 'TRUNCATE tetris_scores');
    assert.deepEqual(await board.ids(), []);
  });

  it('does not start on tables of a later version, or on a database that is not there', async (t) => {
    const database = await postgres.createDatabase();
    await openScoreboard(t, { database });
    await query(database, 'INSERT INTO tetris_migrations VALUES (999)');
    await assert.rejects(openScoreboard(t, { database }), /version 999.*Upgrade/);
    await assert.rejects(
      openScoreboard(t, { database: postgres.urlOf('missing') }),
      /"missing" does not exist/,
    );
    await assert.rejects(openScoreboard(t, { database: 'scores' }), /postgres:\/\//);
  });

  it('has exactly the best 100 after 1,000 concurrent submissions over two instances', async (t) => {
    const database = await postgres.createDatabase();
    const servers = await Promise.all([1, 2].map(() => start(t, database, '--keep', '100')));
    const games = Array.from({ length: 1000 }, (_, index) =>
      submission(`game-${index}`, { options: { rules: 'modern' }, pieces: 3 + (index % 11) }),
    );
    // An overloaded machine may shed some, which a widget sends again too.
    const send = (server, game) =>
      server.post(game).then((first) => (first.status === 503 ? server.post(game) : first));
    const answers = await Promise.all(games.map((game, index) => send(servers[index % 2], game)));
    assert.deepEqual(
      answers.filter(({ status }) => status > 201),
      [],
    );

    // The server stamps the dates that settle ties. Two of one score and one millisecond may go either way.
    const places = new Map(
      games.map(({ id, score }, index) => [id, { score, date: answers[index].body.date }]),
    );
    const best = [...places.values()].sort(
      (a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date),
    );
    for (const server of servers) {
      assert.deepEqual(
        (await server.ids('modern')).map((id) => places.get(id)),
        best.slice(0, 100),
      );
    }
    assert.equal((await query(database, 'SELECT id FROM tetris_scores')).rowCount, 100);
  });

  it("has exactly the best players' best games after 1,000 concurrent submissions to a contest", async (t) => {
    const database = await postgres.createDatabase();
    const flags = ['--periods', 'day,week,month', '--best-per-player', '--keep', '40'];
    const servers = await Promise.all([start(t, database, ...flags), start(t, database, ...flags)]);
    const games = Array.from({ length: 1000 }, (_, index) =>
      submission(`game-${index}`, {
        options: { rules: 'modern' },
        pieces: 3 + (index % 11),
        name: `P${index % 149}`,
      }),
    );
    const send = (server, game) =>
      server.post(game).then((first) => (first.status === 503 ? server.post(game) : first));
    const answers = await Promise.all(games.map((game, index) => send(servers[index % 2], game)));
    assert.deepEqual(
      answers.filter(({ status }) => status > 201),
      [],
    );

    const ranked = answers
      .map(({ body }) => body)
      .sort((a, b) => b.score - a.score || Date.parse(a.date) - Date.parse(b.date));
    const places = (entries) => entries.map(({ score, date }) => [score, date]);
    const bestOf = (entries) =>
      entries.filter((entry) => entry === entries.find(({ name }) => name === entry.name));
    const day = ranked[0].date.slice(0, 10);
    const ofDay = ranked.filter(({ date }) => date.startsWith(day));
    for (const server of servers) {
      for (const [period, entries] of [
        ['all', ranked],
        [day, ofDay],
      ]) {
        const list = await server.list('modern', period);
        assert.deepEqual(places(list), places(bestOf(entries).slice(0, 40)));
        assert.equal(bestOf(list).length, list.length);
      }
    }
    const days = new Set(ranked.map(({ date }) => date.slice(0, 10))).size;
    assert.ok((await query(database, 'SELECT FROM tetris_scores')).rowCount! <= (3 * 40 + 500) * days);
  });

  it('lets the constraints give an id or a replay to one of two tables', async (t) => {
    const database = await postgres.createDatabase();
    const rounds = Array.from({ length: 10 }, (_, round) => round);
    const categories = ['arcade', 'modern', ...rounds.map((round) => `arcade;seed=seed-${round}`)];
    const boards = await Promise.all([1, 2].map(() => openScoreboard(t, { database, categories })));
    const race = async (...games) =>
      (await Promise.all(games.map((game, index) => boards[index].post(game))))
        .map(({ status }) => status)
        .sort();
    for (const round of rounds) {
      const [id, seed] = [`id-${round}`, `seed-${round}`];
      const other = { ...submission(id, { options: { rules: 'modern' } }), key: 'other' };
      assert.deepEqual(await race(submission(id), other), [201, 403]);
      assert.deepEqual(
        await race(submission(seed), submission(`copy-${round}`, { options: { seed } })),
        [201, 409],
      );
    }
  });

  it('gives a contested id to one key, over two instances', async (t) => {
    const database = await postgres.createDatabase();
    const boards = await Promise.all([1, 2].map(() => openScoreboard(t, { database })));
    for (let round = 0; round < 20; round++) {
      const game = submission(`game-${round}`);
      const answers = await Promise.all(
        boards.map((board, index) => board.post({ ...game, key: `key-${index}` })),
      );
      assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 403]);
    }
  });

  it('answers 503 while the database is down, and recovers by itself', async (t) => {
    const running = await start(t, await postgres.createDatabase());
    const untouched = await postgres.createDatabase();
    await running.post(submission('before', { pieces: 4 }));
    await postgres.stop();
    const startedMeanwhile = await start(t, untouched);

    for (const server of [running, startedMeanwhile]) {
      for (const answer of [
        await server.post(submission('a')),
        await server.call(''),
        await server.call('/health'),
      ]) {
        assertRefused(answer, '503 unavailable', /storage/);
        assert.equal(answer.headers.get('retry-after'), '5');
      }
    }
    await postgres.start();
    for (const server of [running, startedMeanwhile])
      assert.equal((await server.post(submission('a'))).status, 201);
    assert.deepEqual(await running.ids(), ['before', 'a']);
  });
});
