import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { query, startPostgres } from '../support/postgres.js';
import { startScoreboard } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { assertHoldsFixture, assertRefused, openScoreboard, storageContract } from './contract.js';

describe('scores in PostgreSQL', () => {
  let postgres;
  before(async () => (postgres = await startPostgres()));
  after(() => postgres?.stop());

  async function start(t, database) {
    const server = await startScoreboard(['--database', database, '--rate-limit', '10000']);
    t.after(async () => assert.equal(await server.stop(), 0));
    return server;
  }

  storageContract(async () => ({ database: await postgres.createDatabase() }));

  it('opens tables of version 1', async (t) => {
    const database = await postgres.createDatabase();
    await query(
      database,
      readFileSync(new URL('../fixtures/server/postgres-v1.sql', import.meta.url), 'utf8'),
    );
    await assertHoldsFixture(await openScoreboard(t, { database, categories: ['arcade;seed=cup'] }));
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
    const servers = await Promise.all([start(t, database), start(t, database)]);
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
        assertRefused(answer, 503, /storage/);
        assert.equal(answer.headers.get('retry-after'), '5');
      }
    }
    await postgres.start();
    for (const server of [running, startedMeanwhile])
      assert.equal((await server.post(submission('a'))).status, 201);
    assert.deepEqual(await running.ids(), ['before', 'a']);
  });
});
