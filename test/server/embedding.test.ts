// The scoreboard inside a site's own server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import express from 'express';
import session from 'express-session';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { drops, submission } from '../support/submissions.js';
import { until } from '../support/until.js';
import { game } from './contest-contract.js';
import { adminToken, assertRefused, openScoreboard, withToken } from './contract.js';

const JSON_TYPE = { 'content-type': 'application/json' };
const open = (t, options = {}) => openScoreboard(t, { data: temporaryFolder(), ...options });

async function listen(t, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe('the middleware', () => {
  it("serves under an Express app's path, behind its parser, with its session", async (t) => {
    const globals = [Request, Response];
    const board = await open(t, {
      adminToken,
      maxBody: 5000,
      identify: (_, { incoming }) => incoming.session.user ?? null,
    });
    const app = express()
      .use(session({ secret: 'secret', resave: false, saveUninitialized: false }), express.json())
      .post('/sign-in', (request, response) => response.json((request.session.user = { id: 7, name: 'Ada' })))
      .use('/api/tetris', board.middleware)
      .use((request, response) => response.json(`The app has ${request.url} ${request.body?.a}`));
    const origin = await listen(t, app);
    const site = clientOf(`${origin}/api/tetris/scores`);

    assertRefused(await site.post(game('a', 1), JSON_TYPE), '401 sign-in', /Sign in/);
    const [cookie] = (await site.call('/sign-in', { method: 'POST' })).headers.get('set-cookie').split(';');
    const headers = { ...JSON_TYPE, cookie };
    assert.equal((await site.post(game('a', 2), headers)).body.name, 'Ada');
    // A beacon's type, which the parser leaves alone.
    assert.equal((await site.post(game('b', 1), { cookie })).status, 201);
    assertRefused(await site.post({ name: 'x'.repeat(5000) }, headers), '413 too-large', /5000/);
    assertRefused(
      await site.post(game('c', 1), { ...headers, origin: 'https://b.example' }),
      '403 origin',
      /site/,
    );
    assert.deepEqual(await site.ids(), ['a', 'b']);
    assert.equal((await site.call('scores/a')).body.replay.count, 2);
    assert.equal((await site.call('health')).body.status, 'ok');

    const ban = { method: 'POST', headers: { ...JSON_TYPE, ...withToken.headers }, body: '{"identity":7}' };
    assert.equal((await site.call('scores-admin/bans', ban)).status, 201);
    assert.deepEqual(await site.ids(), []);
    for (const path of [
      '/api/tetris/scoresheet',
      '/api/tetris/scores/a/comments',
      '/api/tetris',
      '/scores',
    ]) {
      const { body } = await site.call(path, { method: 'POST', headers, body: '{"a":1}' });
      assert.equal(body, `The app has ${path} 1`);
    }
    assert.deepEqual([Request, Response], globals);
  });

  it('takes a body from any parser, or from none', async (t) => {
    const board = await open(t);
    const parsers = [
      express.text({ type: '*/*' }),
      express.raw({ type: '*/*' }),
      express.urlencoded(),
      (_, __, next) => next(),
    ];
    for (const [index, parser] of parsers.entries()) {
      const site = clientOf(`${await listen(t, express().use(parser, board.middleware))}/scores`);
      assert.equal((await site.post(game(`game-${index}`, 1, 'Zoë'), JSON_TYPE)).body.name, 'Zoë');
    }
  });

  it("tells clients apart as the app's own proxy setting does", async (t) => {
    const statuses = [];
    for (const trusted of [false, 1]) {
      const app = express()
        .set('trust proxy', trusted)
        .use((await open(t, { rateLimit: 1 })).middleware);
      const site = clientOf(`${await listen(t, app)}/scores`);
      for (const address of ['192.0.2.1', '192.0.2.2'])
        statuses.push((await site.post({}, { 'x-forwarded-for': address })).status);
    }
    assert.deepEqual(statuses, [422, 429, 422, 422]);
  });

  it('serves its base path from fetch, from plain http, and mounted there or not', async (t) => {
    const board = await open(t, { basePath: 'api/tetris/' });
    const clients = [clientOf('http://scores.test/api/tetris/scores', board.fetch)];
    for (const handler of [
      board.middleware,
      express().use(board.middleware),
      express().use('/api/tetris', board.middleware),
    ])
      clients.push(clientOf(`${await listen(t, handler)}/api/tetris/scores/`));
    for (const [index, client] of clients.entries())
      assert.equal((await client.post(game(`game-${index}`, 1))).body.rank, index + 1);
    for (const client of clients.slice(0, 2)) {
      for (const path of ['/scores', '/api/tetrisscores'])
        assertRefused(await client.call(path), '404 not-found', /at \/api\/tetris\/scores/);
    }
  });
});

describe('the hooks', () => {
  it('give identify the very request that fetch was given', async (t) => {
    const users = new WeakMap();
    const board = await open(t, { basePath: '/api', identify: (request) => users.get(request) });
    const request = new Request('http://scores.test/api/scores', {
      method: 'POST',
      body: JSON.stringify(game('a', 1)),
    });
    users.set(request, { id: 1 });
    assert.equal((await board.fetch(request)).status, 201);
  });

  it('tell onResult of each new or longer result once, kept or not', async (t) => {
    const told = [];
    const board = await open(t, {
      keep: 1,
      identify: () => ({ id: 7 }),
      onResult: ({ entry, identity, rank, over }) => told.push([entry.id, identity, rank, over].join()),
    });
    const ended = drops('a', 99);
    for (const entry of [
      game('a', 2),
      game('a', 2),
      game('a', 2, 'Ada'),
      game('low', 1),
      game('low', 1, 'Bo'),
      ended,
      game('a', 3),
      { ...submission('b'), score: 1 },
    ])
      await board.post(entry);
    assert.deepEqual(told, ['a,7,1,false', 'low,7,,false', 'a,7,1,true']);
  });

  it('answer whatever onResult does, and log its error', async (t) => {
    for (const onResult of [() => assert.fail('No mail'), async () => assert.fail('No mail')]) {
      const board = await open(t, { onResult });
      assert.equal((await board.post(game('a', 1))).status, 201);
      await until(() => board.log.some((line) => /onResult failed.*No mail/.test(line)));
    }
    const waiting = await open(t, { onResult: () => new Promise(() => {}) });
    assert.equal((await waiting.post(game('a', 1))).status, 201);
    await waiting.close();
    await assert.rejects(waiting.entries(), /stopping/);
  });
});
