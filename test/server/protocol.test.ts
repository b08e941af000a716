import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { RULE_SETS } from '../../src/engine/rules/index.js';
import { dailySeed } from '../../src/scores/model/category.js';
import { readFlags } from '../../src/server/command/flags.js';
import { RateLimit } from '../../src/server/http/rate-limit.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { submission } from '../support/submissions.js';
import { adminToken, assertRefused, openScoreboard, withToken } from './contract.js';

const open = (t, options = {}) => openScoreboard(t, { data: temporaryFolder(), ...options });

describe('checking a submission', () => {
  it('refuses each figure that the replay does not earn', async (t) => {
    const board = await open(t);
    const claims = { score: 99999, lines: 4, tetrises: 1, level: 6, timeMs: 1, category: 'modern' };
    for (const [field, value] of Object.entries(claims)) {
      assertRefused(
        await board.post({ ...submission('a'), [field]: value }),
        '422 replay',
        new RegExp(`claims ${field}`),
      );
    }
    assertRefused(await board.post({ name: 'Eve', score: 99999 }), '422 replay', /no replay/);
    assert.deepEqual(await board.ids(), []);
  });

  it('takes the figures from the replay, cleans the name and stamps the date', async (t) => {
    const board = await open(t);
    const { id, key, replay, timeMs } = submission('a');
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    await board.post({
      id,
      key,
      replay,
      name: ` \u2069\u202EA\0${'b'.repeat(99)}`,
      date: '1999-01-01',
      held: 'device',
    });
    const figures = { score: 300, lines: 0, tetrises: 0, level: 1, timeMs };
    const name = `A ${'b'.repeat(22)}`;
    assert.deepEqual(await board.list(), [
      { id, category: 'arcade', name, ...figures, date: '2027-01-31T12:00:00.000Z' },
    ]);
  });

  it('names the cause of each refusal', async (t) => {
    const board = await open(t);
    const game = submission('a');
    for (const [entry, code, cause] of [
      [submission('a', { options: { queue: 'III' } }), 'unranked', /preset/],
      [submission('a', { options: { stack: ['XXXXXX....'] } }), 'unranked', /preset/],
      [submission('a', { pieces: 0 }), 'unranked', /score of 0/],
      [submission('a', { options: { goal: 'lines:40' } }), 'unranked', /finished runs.* 0 of 40/],
      [
        submission('a', { options: { goal: 'dig:10' }, pieces: 1 }),
        'unranked',
        /finished runs.* of 10 garbage rows/,
      ],
      [submission('a', { options: { practice: true } }), 'unranked', /practice game/],
      [submission('a', { options: { rules: 'modern', versus: true } }), 'unranked', /versus match/],
      [submission('a', { options: { rows: 30 } }), 'category', /"arcade;rows=30".*--categories/],
      [{ ...game, id: 'another' }, 'category', /"arcade;seed=a".*--categories/],
      [{ ...game, id: '../a' }, 'entry', /The id/],
      [{ ...game, key: undefined }, 'entry', /The key/],
      [{ ...game, name: 7 }, 'entry', /The name/],
      [{ ...game, replay: JSON.stringify(game.replay) }, 'replay', /JSON object/],
      [{ ...game, replay: { ...game.replay, version: 9 } }, 'replay', /unknown version/],
      [{ ...game, replay: { ...game.replay, inputs: 'D' } }, 'replay', /truncated/],
      [
        { ...game, replay: { ...game.replay, inputs: 'D'.repeat(99), count: 99 } },
        'replay',
        /after the game is over/,
      ],
      [{ ...game, replay: { ...game.replay, timeMs: 3_600_000 } }, 'replay', /after the game is over/],
    ] as const) {
      assertRefused(await board.post(entry), `422 ${code}`, cause);
    }
    assertRefused(await board.call('/scores', { method: 'POST', body: '{' }), '400 request', /not JSON/);
    assertRefused(await board.post([game]), '400 request', /one entry/);
    assertRefused(await board.call('?limit=-1'), '400 request', /limit/);
    assertRefused(await board.call('/'), '404 not-found', /\/scores/);
    assertRefused(await board.call('/scores/a', { method: 'PUT' }), '405 method', /only GET/);
  });

  it('never fails on a field of any JSON value', async (t) => {
    const board = await open(t, { rateLimit: Infinity });
    const game = submission('a');
    const optionNames = [
      'rules',
      'seed',
      'columns',
      'rows',
      'versus',
      'practice',
      'gravity',
      'startLevel',
      'speed',
      'goal',
      'spawn',
      'stack',
      'queue',
      'piece',
    ];
    const changes = [
      ...Object.keys(game).map((field) => (value) => ({ [field]: value })),
      ...Object.keys(game.replay).map((field) => (value) => ({ replay: { ...game.replay, [field]: value } })),
      ...optionNames.map((field) => (value) => ({
        replay: { ...game.replay, options: { seed: 'a', [field]: value } },
      })),
    ];
    const property = fc.asyncProperty(
      fc.constantFrom(...changes),
      fc.jsonValue({ maxDepth: 2 }),
      async (change, value) => {
        assert.ok((await board.post({ ...game, ...change(value) })).status < 500);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 500 });
  });
});

describe('the categories', () => {
  it('are each rule set endless, lines:40 and seconds:120 by default', async (t) => {
    const board = await open(t);
    for (const rules of ['arcade', 'squared', 'scatter', 'modern'] as const) {
      for (const goal of ['endless', 'lines:40', 'seconds:120'] as const) {
        const game = submission(`${rules}-${goal[0]}`, {
          options: { rules, goal },
          pieces: goal === 'lines:40' ? 300 : 20,
        });
        assert.equal((await board.post(game)).status, 201, game.category);
      }
    }
  });

  it('are at every starting level by default, and include two dig races', async (t) => {
    const board = await open(t, { rateLimit: 1000 });
    for (const [rules, { topLevel }] of Object.entries(RULE_SETS)) {
      for (let startLevel = 2; startLevel <= topLevel; startLevel++) {
        const game = submission(`${rules}-${startLevel}`, { options: { rules, startLevel }, pieces: 12 });
        assert.equal((await board.post(game)).status, 201, game.category);
      }
    }
    const seed = dailySeed(new Date());
    assert.equal((await board.post(submission('daily', { options: { seed, startLevel: 2 } }))).status, 201);
    for (const goal of ['dig:10', 'dig:18'] as const) {
      const game = submission(goal.replace(':', ''), { options: { rules: 'modern', goal }, pieces: 500 });
      assert.equal((await board.post(game)).status, 201, game.category);
    }
  });

  it('mark the list of a table that takes no results', async (t) => {
    const board = await open(t);
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    const marks = [];
    for (const category of [
      'arcade',
      'arcade;start-level=2',
      'arcade;rows=30',
      'arcade;seed=daily:2027-01-31',
      'arcade;seed=daily:2020-01-01;start-level=2',
      'arcade;rows=30;seed=daily:2020-01-01',
    ]) {
      const { status, headers } = await board.call(`?${new URLSearchParams({ category })}`);
      marks.push([status, headers.get('tetris-closed'), headers.get('tetris-today')].join());
    }
    assert.deepEqual(marks, ['200,,', '200,,', '200,1,', '200,,', '200,1,2027-01-31', '200,1,']);
  });

  it("take today's and yesterday's daily seed, and no other", async (t) => {
    const board = await open(t);
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    const statuses = [];
    for (const day of [':2027-01-29', ':2027-01-30', ':2027-01-31', ':2027-02-01', '']) {
      const { status, body } = await board.post(
        submission(`game${statuses.length}`, { options: { seed: `daily${day}` } }),
      );
      statuses.push(body.code ?? status);
    }
    assert.deepEqual(statuses, ['date', 201, 201, 'date', 'category']);
    const copy = submission('copy', { options: { seed: 'daily:2027-01-31' } });
    assertRefused(await board.post(copy), '409 duplicate', /listed already/);
  });

  it('are named in a refusal just as the flag takes them', async (t) => {
    const board = await open(t);
    for (const [seed, wanted] of [
      [dailySeed(new Date()), 'daily'],
      [`a,b;${'c'.repeat(60)}`, `a%2Cb%3B${'c'.repeat(60)}`],
    ]) {
      const game = submission('a', { options: { rows: 30, seed } });
      const named = /"(.*)"/.exec((await board.post(game)).body.detail)![1];
      assert.equal(named, `arcade;rows=30;seed=${wanted}`);
      const { categories } = readFlags(['--categories', named]).options;
      assert.equal((await (await open(t, { categories })).post(game)).status, 201);
    }
  });

  it('are read as people type them', async (t) => {
    const board = await open(t, {
      categories: ['Modern; Speed = 2.0; rows=30; seed=a%3Bb%2Cc; goal=endless'],
    });
    const options = { rules: 'modern', rows: 30, speed: 2, seed: 'a;b,c' } as const;
    assert.equal((await board.post(submission('a', { options }))).status, 201);
    assertRefused(await board.post(submission('b')), '422 category', /--categories/);
    await assert.rejects(open(t, { categories: ['arcade;rows=99'] }), /not a category.*4 to 40/);
    await assert.rejects(open(t, { categories: ['arcade;colour=red'] }), /"colour" is none of/);
  });
});

describe('players and their names', () => {
  it('filters rude names only when asked, and takes the game again under another', async (t) => {
    const board = await open(t, { nameFilter: true });
    for (const name of ['fuck', 'Sh1t head', 'ＦＵＣＫ', 'fu\u200bck'])
      assertRefused(
        await board.post(submission('a', { name })),
        '422 name',
        /^This name is not allowed here.$/,
      );
    for (const name of ['', 'Ada', 'Scunthorpe', 'Cassandra', '小明'])
      assert.equal((await board.post(submission('a', { name }))).body.name, name);
    assert.equal((await (await open(t)).post(submission('a', { name: 'fuck' }))).status, 201);
  });

  it('lets the allowed words through, and ranks a signed-in player without a refused name', async (t) => {
    const filtering = (options) => open(t, { nameFilter: true, ...options });
    assert.equal((await (await filtering({})).post(submission('a', { name: 'Dick' }))).status, 422);
    const allowing = await filtering({ allowNames: ['dick'] });
    assert.equal((await allowing.post(submission('a', { name: 'Dick' }))).body.name, 'Dick');

    const board = await filtering({ identify: () => ({ id: 7, name: 'Dick' }) });
    const { status, body } = await board.post(submission('a', { name: 'Typed' }));
    assert.deepEqual([status, body.rank, body.name], [201, 1, '']);
    assert.deepEqual(
      (await board.entries()).map(({ name, identity }) => [name, identity]),
      [['', '7']],
    );
    await board.ban({ identity: 7 });
    assertRefused(await board.post(submission('b')), '403 banned', /banned/);
  });

  it('asks checkName about the name that would be listed', async (t) => {
    const board = await open(t, {
      identify: ({ headers }) => ({ id: 7, name: headers.get('x-name') }),
      checkName: async (name) => (name === 'Admin' ? 'That name is reserved.' : undefined),
    });
    assertRefused(
      await board.post(submission('a', { name: ' Admin ' })),
      '422 name',
      /^That name is reserved.$/,
    );
    assertRefused(await board.post(submission('a'), { 'x-name': 'Admin' }), '422 name', /reserved/);
    assert.equal((await board.post(submission('a', { name: 'Admin' }), { 'x-name': 'Bo' })).body.name, 'Bo');
  });

  it("answers 503 when the site's own code fails, and only logs why", async (t) => {
    const fail = () => assert.fail('No session store');
    for (const [options, logged] of [
      [{ identify: fail }, /No session store/],
      [{ identify: async () => fail() }, /No session store/],
      [{ identify: () => ({ name: 'Ada' }) }, /identify must give an id/],
      [{ checkName: fail }, /No session store/],
      [{ checkName: async () => fail() }, /No session store/],
    ] as const) {
      const board = await open(t, options);
      const answer = await board.post(submission('a'));
      assertRefused(answer, '503 unavailable', /^The score server cannot check [a-z ]+ just now.$/);
      assert.equal(answer.headers.get('retry-after'), '5');
      assert.match(board.log.at(-1)!, logged);
      assert.deepEqual(await board.ids(), []);
    }
  });

  it('names an option that is wrong', async (t) => {
    for (const [options, cause] of [
      [{ keep: 0 }, /keep must be .* 1 to 100000, not 0/],
      [{ keep: 100_001 }, /keep must be/],
      [{ retainDays: 0.5 }, /retainDays must be/],
      [{ periods: ['year'] }, /day, week or month, not "year"/],
      [{ periods: 'week' }, /a list of/],
      [{ identify: true }, /identify must be a function/],
      [{ onResult: 'log' }, /onResult must be a function/],
      [{ allowNames: 'Dick' }, /allowNames must be a list/],
      [{ origins: 'https://a.example' }, /origins must be a list/],
      [{ basePath: 'https://a.example/api' }, /basePath must be a path/],
      [{ trustProxy: true, proxyHops: 0 }, /proxyHops must be/],
      [{ adminToken: 'x' }, /too short.*at least 16/],
      [{ adminToken: ' '.repeat(20) }, /too short/],
      [{ adminToken: 'ü'.repeat(20) }, /cannot carry/],
    ] as const) {
      await assert.rejects(open(t, options), cause);
    }
  });
});

describe('the limits', () => {
  it('refuse a large body, whether or not it declares its length', async (t) => {
    const board = await open(t, { maxBody: 1000 });
    const large = { ...submission('a'), name: 'x'.repeat(1000) };
    assertRefused(await board.post(large), '413 too-large', /--max-body allows 1000/);
    assertRefused(await board.post(large, { 'content-length': '1300' }), '413 too-large', /--max-body/);
  });

  it('allow each address 60 submissions a minute, and any number of lists', async (t) => {
    const board = await open(t);
    const from = (address) => clientOf(board.url, (request) => board.fetch(request, address));
    for (let sent = 0; sent < 60; sent++) {
      assert.equal((await from('192.0.2.1').post({}, { 'x-forwarded-for': `192.0.2.${sent}` })).status, 422);
    }
    const answer = await from('192.0.2.1').post(submission('a'));
    assertRefused(answer, '429 rate', /Too many results/);
    assert.match(board.log.at(-1)!, /--rate-limit allows 60 a minute/);
    assert.match(answer.headers.get('retry-after')!, /^([1-5]?\d|60)$/);
    assert.deepEqual(await from('192.0.2.1').ids(), []);
    assert.equal((await from('192.0.2.2').post(submission('a'))).status, 201);
  });

  it('believe only the last forwarded address behind a proxy', async (t) => {
    const board = await open(t, { rateLimit: 1, trustProxy: true });
    const statusFrom = async (chain) => (await board.post({}, { 'x-forwarded-for': chain })).status;
    assert.equal(await statusFrom('192.0.2.7, 192.0.2.1'), 422);
    assert.equal(await statusFrom('192.0.2.8, 192.0.2.1'), 429);
    assert.equal(await statusFrom('192.0.2.2'), 422);
  });

  it('believe as many forwarded addresses as there are proxies', async (t) => {
    const board = await open(t, { rateLimit: 1, trustProxy: true, proxyHops: 2 });
    const statusFrom = async (chain) => (await board.post({}, { 'x-forwarded-for': chain })).status;
    assert.equal(await statusFrom('192.0.2.7, 192.0.2.1, 10.0.0.1'), 422);
    assert.equal(await statusFrom('192.0.2.8, 192.0.2.1, 10.0.0.2'), 429);
    assert.equal(await statusFrom('192.0.2.2, 10.0.0.1'), 422);
    assert.equal(await statusFrom('192.0.2.2'), 429);
    assert.match((await open(t, { proxyHops: 2 })).log[0], /ignored without --trust-proxy/);
  });

  it('count one client under its other spellings, and start anew after a minute', () => {
    const limit = new RateLimit(1, { detail: 'Too many', cause: '' });
    for (const [first, again] of [
      ['2001:db8::1', '2001:0db8:0:0:ffff::2'],
      ['2001:db8:0:1::1', '[2001:db8:0:1::9]:443'],
      ['::ffff:192.0.2.1', '192.0.2.1:5000'],
      ['::ffff:c000:202', '192.0.2.2'],
      ['fe80::1%eth0', '[fe80::2]'],
      ['unknown', 'unknown'],
    ]) {
      limit.count(first, 0);
      assert.throws(() => limit.count(again, 59_999), /Too many/);
    }
    limit.count('192.0.2.1', 60_000);
  });
});

describe('HTTP', () => {
  it('answers 304 until the list changes', async (t) => {
    const board = await open(t);
    const etag = (await board.call('/scores')).headers.get('etag')!;
    const statusWith = async (tag) =>
      (await board.call('/scores', { headers: { 'if-none-match': tag } })).status;
    assert.deepEqual([await statusWith(etag), await statusWith(`"x", W/${etag}`)], [304, 304]);
    await board.post(submission('a'));
    assert.equal(await statusWith(etag), 200);
  });

  it('deletes only with the token, and not at all without one', async (t) => {
    const remove = (board, token) =>
      board.call('/scores/a', { method: 'DELETE', headers: { authorization: `Bearer ${token}` } });
    assertRefused(await remove(await open(t, { adminToken: '' }), ''), '405 method', /TETRIS_ADMIN_TOKEN/);
    const board = await open(t, { adminToken: 'a-long-enough-token' });
    await board.post(submission('a'));
    assertRefused(await remove(board, 'guess'), '401 admin-token', /token/);
    assert.deepEqual(await board.ids(), ['a']);
    assert.equal((await remove(board, 'a-long-enough-token')).status, 204);
    assert.deepEqual(await board.ids(), []);
  });

  it('lets any page read answers and refusals by default', async (t) => {
    const { status, headers } = await (await open(t)).post({}, { origin: 'https://a.example' });
    assert.equal(status, 422);
    assert.equal(headers.get('access-control-allow-origin'), '*');
    assert.equal(
      headers.get('access-control-expose-headers'),
      'ETag,Retry-After,Tetris-Best-Per-Player,Tetris-Closed,Tetris-Period,Tetris-Ranks,Tetris-Replays,Tetris-Today',
    );
  });

  it('serves only the listed origins and its own', async (t) => {
    const board = await open(t, { origins: ['https://A.example/game/'] });
    const allowedFor = async (origin, method) =>
      (await board.call('/scores', { method, headers: { origin } })).headers.get(
        'access-control-allow-origin',
      );
    for (const method of ['GET', 'OPTIONS']) {
      assert.equal(await allowedFor('https://a.example', method), 'https://a.example');
      assert.equal(await allowedFor('https://b.example', method), null);
    }
    assertRefused(
      await board.post(submission('a'), { origin: 'https://b.example' }),
      '403 origin',
      /this site/,
    );
    assert.match(board.log.at(-1)!, /"https:\/\/b.example" is not allowed: --origin/);
    assert.equal((await board.post(submission('a'), { origin: 'http://scores.test' })).status, 201);
    await assert.rejects(open(t, { origins: ['localhost:8000'] }), /not an origin/);
  });

  it("takes no write from another site's page as a signed-in player, unless it is listed", async (t) => {
    const identify = () => ({ id: 7 });
    const foreign = { origin: 'https://b.example' };
    const board = await open(t, { identify });
    for (const headers of [
      foreign,
      { origin: 'null' },
      { origin: 'https://scores.test', 'sec-fetch-site': 'cross-site' },
      { origin: 'http://blog.scores.test', 'sec-fetch-site': 'same-site' },
    ])
      assertRefused(await board.post(submission('a'), headers), '403 origin', /this site/);
    assert.equal(
      (await board.call('', { headers: foreign })).headers.get('access-control-allow-origin'),
      '*',
    );
    for (const headers of [
      {},
      { origin: 'https://scores.test' },
      { origin: 'https://a.example', 'sec-fetch-site': 'same-origin' },
      { origin: 'https://a.example', 'x-forwarded-host': 'a.example' },
    ])
      assert.ok((await board.post(submission('a'), headers)).status <= 201, JSON.stringify(headers));

    const withCookie = { ...foreign, cookie: 'session=1' };
    const toAll = await open(t, { identify, origins: ['*'] });
    assert.equal((await toAll.post(submission('a'), withCookie)).status, 403);
    assert.equal((await toAll.post(submission('a'), foreign)).status, 201);
    const listing = await open(t, { identify, origins: [foreign.origin] });
    assert.equal((await listing.post(submission('a'), withCookie)).status, 201);
  });

  it('withholds the replays of a shared seed from all but the admin, while its table takes results', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    const options = { data: temporaryFolder(), adminToken };
    let board = await open(t, { ...options, categories: ['arcade', 'arcade;seed=daily', 'arcade;seed=cup'] });
    const games = [undefined, 'daily:2027-01-31', 'cup'].map((seed, place) =>
      submission(`game-${place}`, { options: seed ? { seed } : {} }),
    );
    for (const game of games) await board.post(game);
    const states = (init?) =>
      Promise.all(
        games.map(async ({ id, category }) => {
          const { headers } = await board.call(`?${new URLSearchParams({ category })}`);
          const { body } = await board.call(`/scores/${id}`, init);
          return [body.code ?? typeof body.replay, headers.get('tetris-replays')].join();
        }),
      );
    const [served, withheld] = ['object,', 'replay-withheld,withheld'];
    assert.deepEqual(await states(), [served, withheld, withheld]);
    assert.deepEqual(await states({ headers: { authorization: 'Bearer guess' } }), [
      served,
      withheld,
      withheld,
    ]);
    assert.deepEqual(await states(withToken), [served, 'object,withheld', 'object,withheld']);
    t.mock.timers.setTime(Date.parse('2027-02-01T23:59:00Z'));
    assert.deepEqual(await states(), [served, withheld, withheld]);
    t.mock.timers.setTime(Date.parse('2027-02-02T00:00:00Z'));
    assert.deepEqual(await states(), [served, served, withheld]);
    for (const later of [{}, { categories: ['arcade;seed=cup'], openReplays: true }]) {
      await board.close();
      board = await open(t, { ...options, ...later });
      assert.deepEqual(await states(), [served, served, served]);
    }
  });

  it('logs one line a request, with the cause of a refusal and no secret', async (t) => {
    const board = await open(t);
    await board.post(submission('a'));
    await board.call('/scores?token=secret');
    await board.post({ ...submission('b'), category: 'two\nlines' });
    assert.deepEqual(
      board.log.slice(1).map((line) => line.replace(/^\S+Z | \d+ms/g, '')),
      [
        'POST /scores 201',
        'GET /scores 200',
        'POST /scores 422 The entry claims category "two\\nlines", but its replay gives "arcade".',
      ],
    );
  });
});
