import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { csvOf } from '../../src/server/admin/csv.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { game } from './contest-contract.js';
import { adminToken, asAdmin, assertRefused, openScoreboard, withToken } from './contract.js';

const open = (t, options = {}) => openScoreboard(t, { data: temporaryFolder(), adminToken, ...options });
const get = (board, path, init = withToken) => board.fetch(new Request(new URL(path, board.url), init));
const GUARDED = ['tables', 'entries', 'scores.csv', 'bans', 'bans/1', 'other'].map(
  (path) => `/scores-admin/${path}`,
);

describe("the admin's routes", () => {
  it('are not there without a token, and give only the page to a stranger', async (t) => {
    const closed = await open(t, { adminToken: undefined });
    for (const path of ['/scores-admin', ...GUARDED]) assert.equal((await get(closed, path)).status, 404);
    const board = await open(t);
    for (const method of ['GET', 'POST', 'DELETE']) {
      for (const path of GUARDED)
        assertRefused(await board.call(path, { method }), '401 admin-token', /token/);
    }
    for (const [path, script] of [
      ['/scores-admin', 'scores-admin/page.js'],
      ['/scores-admin/', 'page.js'],
    ]) {
      const page = await get(board, path, {});
      assert.match(page.headers.get('content-security-policy'), /default-src 'none'.*frame-ancestors 'none'/);
      assert.ok((await page.text()).includes(`src="${script}"`));
    }
  });

  it("limit each client's wrong tokens, and not the admin's work", async (t) => {
    const board = await open(t, { adminToken: `${adminToken}\n` });
    const from = (address) => clientOf(board.url, (request) => board.fetch(request, address));
    const guess = { headers: { authorization: 'Bearer guess' } };
    for (let count = 0; count < 20; count++) {
      const answer = await (count % 2
        ? from('192.0.2.1').call('/scores-admin/bans', guess)
        : from('192.0.2.1').call('/scores/a', { ...guess, method: 'DELETE' }));
      assert.equal(answer.status, 401);
    }
    for (const init of [guess, withToken])
      assertRefused(await from('192.0.2.1').call('/scores-admin/bans', init), '429 rate', /wrong tokens/);
    assert.equal((await from('192.0.2.1').post(game('a', 1))).status, 201);
    for (let count = 0; count < 70; count++)
      assert.equal((await from('192.0.2.2').call('/scores/none', asAdmin)).status, 404);
  });

  it("stay open to the admin when a site's players send tokens of their own", async (t) => {
    const board = await open(t);
    await board.post(game('a', 1, 'José'));
    const { id } = await board.ban({ name: 'José' });
    const asPlayer = { headers: { authorization: 'Bearer of-a-player' } };
    for (let count = 0; count < 25; count++)
      assert.equal((await board.call('/scores/a', asPlayer)).status, 404);
    // That route is no way to guess without a limit.
    assert.equal((await board.call('/scores/a', withToken)).status, 404);
    assert.ok((await board.call('/scores-admin/entries/a', withToken)).body.replay);
    await board.unban(id);
    assert.equal((await board.call('/scores-admin/entries?name=jose', withToken)).body.total, 1);
  });

  it('add, list and lift a ban, and name what is wrong with one', async (t) => {
    const board = await open(t);
    const ban = (body) =>
      board.call('/scores-admin/bans', { ...withToken, method: 'POST', body: JSON.stringify(body) });
    for (const [body, cause] of [
      [{}, /either/],
      [{ name: 'a', identity: 'b' }, /either/],
      [{ name: ' \u200b' }, /blank/],
      [{ name: 7 }, /text/],
      [{ identity: '' }, /identity must/],
      [{ name: 'a', reason: 'x'.repeat(201) }, /up to 200/],
      [[], /one ban/],
    ])
      assertRefused(await ban(body), '400 request', cause);
    await assert.rejects(board.ban({}), /either/);

    const { status, body } = await ban({ name: 'Eve', reason: '<b>No</b>' });
    assert.deepEqual([status, body.name, body.reason], [201, 'Eve', '<b>No</b>']);
    assert.deepEqual((await board.call('/scores-admin/bans', withToken)).body, [body]);
    const lift = async () => (await board.call(`/scores-admin/bans/${body.id}`, asAdmin)).status;
    assert.deepEqual([await lift(), await lift()], [204, 404]);
  });

  it('search a whole table by name, a hundred rows at a time, and give it all as CSV', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    const board = await open(t, { rateLimit: 1000, periods: ['week'] });
    await Promise.all(Array.from({ length: 120 }, (_, index) => board.post(game(`game-${index}`, 2, 'Ada'))));
    const last = game('last', 1, 'Zoë Weiß');
    await board.post(last);
    const page = async (query) => (await board.call(`/scores-admin/entries?${query}`, withToken)).body;
    const found = await page('name=WEISS&period=2027-W04');
    assert.deepEqual([found.total, found.entries[0].rank, found.periods], [1, 121, ['2027-W04']]);
    assert.deepEqual([(await page('')).entries.length, (await page('offset=100')).entries.length], [100, 21]);

    const csv = await get(board, '/scores-admin/scores.csv?category=arcade&period=week');
    assert.equal(csv.headers.get('cache-control'), 'no-store');
    assert.match(csv.headers.get('content-disposition'), /attachment; filename="scores-arcade-week.csv"/);
    const lines = Buffer.from(await csv.arrayBuffer())
      .toString()
      .split('\r\n');
    assert.equal(lines[0], '\uFEFFrank,name,identity,score,lines,level,timeMs,date,id');
    assert.deepEqual(lines.slice(121), [
      `121,"Zoë Weiß",,100,0,1,${last.timeMs},2027-01-31T12:00:00.000Z,last`,
      '',
    ]);
    assertRefused(await board.call('/scores-admin/scores.csv?period=day', withToken), '422 period', /day/);
  });

  it('write no cell that a spreadsheet would run', () => {
    const cellOf = (name) => /\r\n,(.*),{7}\r\n$/s.exec(csvOf([{ name }]))[1];
    for (const [name, cell] of [
      ['=1+1', "'=1+1"],
      ['+1', "'+1"],
      ['-1', "'-1"],
      ['@SUM(A1)', "'@SUM(A1)"],
      ['＝1', "'＝1"],
      ['a;=1+1', `"a;'=1+1"`],
      ['\t=1', `"\t'=1"`],
      ['=A("x",1)', `"'=A(""x"",1)"`],
      ['Anne-Marie', 'Anne-Marie'],
      ['a,=1', '"a,=1"'],
    ])
      assert.equal(cellOf(name), cell);
  });
});
