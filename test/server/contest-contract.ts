// What every kind of storage must do for a contest: periods, one row a player, sign-in and retention.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { DAY_MS, periodAt } from '../../src/scores/model/period.js';
import { drops, submission } from '../support/submissions.js';
import { adminToken, asAdmin, assertRefused, openScoreboard } from './contract.js';

/** The last day of week 4, and of January. */
const SUNDAY = Date.parse('2027-01-31T12:00:00Z');

export const game = (id, pieces, name = '') => drops(id, pieces, { name });
const outcome = ({ status, body }) => [status, body.rank];

export async function storedOf(board, ids: string[]) {
  const answers = await Promise.all(ids.map((id) => board.call(`/scores/${id}`)));
  return ids.filter((_, index) => answers[index].status === 200);
}

/** Gives a function that starts a server on one storage, in place of the one before. */
export function restarterOn(t, storage) {
  t.mock.timers.enable({ apis: ['Date'], now: SUNDAY });
  let board;
  return async (options = {}) => {
    await board?.close();
    return (board = await openScoreboard(t, { ...storage, rateLimit: 1e6, adminToken, ...options }));
  };
}

export function contestContract(emptyStorage: () => object | Promise<object>) {
  const restarter = async (t) => restarterOn(t, await emptyStorage());
  const open = async (t, options) => (await restarter(t))(options);

  it('lists the ranks of the ids that are asked about, and names the period', async (t) => {
    const board = await open(t, { keep: 3, periods: ['week'], bestPerPlayer: true });
    for (const [id, pieces, name] of [
      ['a', 5, 'Ada'],
      ['b', 2, 'Bo'],
      ['c', 3, 'Cy'],
      ['b2', 4, 'Bo'],
    ])
      await board.post(game(id, pieces, name));
    const ask = (query) => board.call(`?limit=1&${query}`);
    const { headers, body } = await ask('period=week&ranks=c,b,unknown,b2');
    assert.deepEqual(
      [body.length, headers.get('tetris-period'), headers.get('tetris-ranks')],
      [1, '2027-W04', '3,-,-,2'],
    );
    assert.equal((await ask('period=2027-W03&ranks=c')).headers.get('tetris-ranks'), '-');
    assert.equal((await ask('category=modern&ranks=c')).headers.get('tetris-ranks'), '-');
    assertRefused(await ask(`ranks=${'a,'.repeat(10)}a`), '400 request', /at most 10/);

    const before = (await ask('ranks=b2')).headers.get('etag');
    await board.call('/scores/b2', asAdmin);
    assert.notEqual((await ask('ranks=b2')).headers.get('etag'), before, 'the same rows with another rank');
  });

  it('keeps an entry while it ranks in any period, and answers the rank in the one asked for', async (t) => {
    const start = await restarter(t);
    const options = { keep: 2, periods: ['day', 'week', 'month'] };
    let board = await start(options);
    for (const pieces of [4, 5]) await board.post(game(`old-${pieces}`, pieces));
    t.mock.timers.setTime(Date.parse('2027-02-01T00:00:00Z'));
    assert.deepEqual(await board.ids('arcade', 'week'), []);
    assert.deepEqual(outcome(await board.post(game('new-1', 1))), [201, null]);
    assert.deepEqual(outcome(await board.postIn('week', game('new-2', 2))), [201, 1]);
    assert.deepEqual(outcome(await board.postIn('2027-W04', game('new-3', 3))), [201, null]);
    assert.deepEqual(outcome(await board.postIn('day', game('low', 1))), [200, null]);
    // A late name leaves an entry in its own week.
    assert.deepEqual(outcome(await board.postIn('2027-W04', game('old-4', 4, 'Ada'))), [200, 2]);

    board = await start(options);
    for (const period of ['all', '2027-01-31', '2027-w04', '2027-01'])
      assert.deepEqual(await board.ids('arcade', period), ['old-5', 'old-4']);
    for (const period of ['day', 'week', 'month', '2027-W05'])
      assert.deepEqual(await board.ids('arcade', period), ['new-3', 'new-2']);
    assert.deepEqual(await storedOf(board, ['new-1', 'low']), []);
  });

  it('refuses the list of a period that it does not keep, but never the result', async (t) => {
    const board = await open(t, { periods: ['week'] });
    for (const period of ['day', '2027-01'])
      assertRefused(await board.call(`?period=${period}`), '422 period', /--periods/);
    for (const period of ['year', '2027-W54', '2027-02-30'])
      assertRefused(await board.call(`?period=${period}`), '400 request', /period must be all, day/);
    const answer = await board.postIn('day', game('a', 1));
    assert.deepEqual(outcome(answer), [201, null]);
    assert.equal(answer.body.detail, 'This server keeps no table for a day.');
    assert.deepEqual(await board.ids('arcade', 'week'), ['a']);
  });

  it('answers a true rank beyond the hundred that a list shows', async (t) => {
    const board = await open(t, { keep: 141 });
    await Promise.all(Array.from({ length: 140 }, (_, index) => board.post(game(`game-${index}`, 2))));
    assert.deepEqual(outcome(await board.post(game('last', 1))), [201, 141]);
    assert.match((await board.post(game('out', 1))).body.detail, /full at 141/);
    assert.equal((await board.call('?limit=141')).body.length, 100);
  });

  it('gives a name one row in any letter case, and each nameless result its own', async (t) => {
    const board = await open(t, { bestPerPlayer: true, keep: 4 });
    for (const entry of [game('bo', 2, 'Bo'), game('x', 1), game('y', 1)]) await board.post(entry);
    for (const [index, name] of ['Weiß', 'WEISS', 'weiß'].entries())
      assert.deepEqual(outcome(await board.post(game(`w-${index}`, 3 + index, name))), [201, 1]);
    const lower = await board.post(game('lower', 4, 'Weiß'));
    assert.deepEqual(outcome(lower), [200, null]);
    assert.match(lower.body.detail, /has a better result/);
    assert.deepEqual(await board.ids(), ['w-2', 'bo', 'x', 'y']);
    assert.equal(lower.body.best, 1);
    assert.equal((await board.call('')).headers.get('tetris-best-per-player'), '1');
  });

  it('takes every spelling of a name for one player, and deletes none that is stored', async (t) => {
    const start = await restarter(t);
    const names = [
      'Kim Lee',
      ...['\u200b', '\u200e', '\u00ad', '\u2060', '\ufe0f'].map((unseen) => `Ki${unseen}m Lee`),
      'Kim  Lee',
      'kIM lEE',
      'Ｋｉｍ Lee',
    ];
    const ids = names.map((_, index) => `kim-${index}`);
    let board = await start();
    for (const [index, name] of names.entries()) await board.post(game(ids[index], 9 - index, name));
    await board.post(game('other', 1, 'KimLee'));

    board = await start({ bestPerPlayer: true });
    assert.deepEqual(await board.ids(), ['kim-0', 'other']);
    for (const name of names)
      assert.match((await board.post(game('lower', 1, name))).body.detail, /has a better result/);
    board = await start();
    assert.deepEqual(await board.ids(), [...ids, 'other', 'lower']);
  });

  it("brings a player's result back when the one that beat it is renamed or deleted", async (t) => {
    const board = await open(t, { bestPerPlayer: true });
    await board.post(game('ada', 2, 'Ada'));
    await board.post(game('bo', 3, 'Ada'));
    await board.post(game('bo', 3, 'Bo'));
    assert.deepEqual(await board.ids(), ['bo', 'ada']);
    await board.post(game('cheat', 5, 'Ada'));
    await board.call('/scores/cheat', asAdmin);
    assert.deepEqual(await board.ids(), ['bo', 'ada']);
  });

  it('tells signed-in players apart by their id, and never shows it', async (t) => {
    const start = await restarter(t);
    const identify = async ({ headers }) =>
      headers.has('x-user') ? { id: `secret-${headers.get('x-user')}`, name: headers.get('x-name') } : null;
    let board = await start({ bestPerPlayer: true, identify });
    assertRefused(await board.post(game('a', 1)), '401 sign-in', /Sign in/);
    const first = await board.post(game('a', 1, 'Typed'), { 'x-user': '1', 'x-name': 'Ada' });
    await board.post(game('b', 2), { 'x-user': '2', 'x-name': 'Ada' });
    board = await start({ bestPerPlayer: true, identify });
    await board.post(game('c', 3, 'Typed'), { 'x-user': '2' });
    assertRefused(await board.post(game('a', 4), { 'x-user': '2' }), '403 owner', /another signed-in player/);

    const list = await board.list();
    assert.deepEqual(
      list.map(({ id, name }) => `${id} ${name}`),
      ['c Typed', 'a Ada'],
    );
    assert.doesNotMatch(JSON.stringify([first.body, list, (await board.call('/scores/a')).body]), /secret/);
  });

  it('deletes nothing when it starts under stricter rules', async (t) => {
    const start = await restarter(t);
    let board = await start({ periods: ['day'], keep: 3 });
    const ids = ['5', '4', '3', '2', '1'];
    for (const id of ids) {
      await board.post(game(id, Number(id), 'Ada'));
      t.mock.timers.tick(DAY_MS);
    }
    board = await start({ keep: 2 });
    assert.deepEqual(await board.ids(), ['5', '4']);
    board = await start({ bestPerPlayer: true, nameFilter: true });
    assert.deepEqual(await board.ids(), ['5']);
    board = await start({ periods: ['week'] });
    assert.deepEqual([await board.ids(), await board.ids('arcade', '2027-W05')], [ids, ids.slice(1)]);
  });

  it('deletes daily tables and periods that ended more than retainDays ago', async (t) => {
    const start = await restarter(t);
    const options = { keep: 1, periods: ['day', 'week'] };
    let board = await start(options);
    for (const [day, id, pieces] of [
      ['01-30', 'record', 5],
      ['01-31', 'sunday', 4],
      ['02-01', 'weekly', 3],
      ['02-02', 'tuesday', 2],
      ['02-03', 'recent', 1],
    ]) {
      t.mock.timers.setTime(Date.parse(`2027-${day}T12:00:00Z`));
      await board.post(game(id, pieces));
      await board.post(submission(`daily-${day}`, { options: { seed: `daily:2027-${day}` } }));
    }
    t.mock.timers.setTime(Date.parse('2027-02-05T00:00:01Z'));
    let resolve;
    const swept = new Promise<string>((given) => (resolve = given));
    board = await start({
      ...options,
      retainDays: 2,
      log: (line) => line.startsWith('Deleted') && resolve(line),
    });
    assert.deepEqual(await board.ids('arcade', '2027-W04'), []);
    assert.match(await swept, /: 6\.$/);

    board = await start(options);
    const ids = ['record', 'sunday', 'weekly', 'tuesday', 'recent', 'daily-02-02', 'daily-02-03'];
    assert.deepEqual(await storedOf(board, ids), ['record', 'weekly', 'recent', 'daily-02-03']);
    assert.deepEqual(await board.ids('arcade;seed=daily:2027-02-02'), []);
  });

  it('lists and ranks as if it had kept every game', async (t) => {
    const start = await restarter(t);
    const play = fc.record({
      name: fc.constantFrom('', 'Ada', 'ADA', 'Bo', 'Cy', 'Di', 'Ed'),
      pieces: fc.integer({ min: 1, max: 9 }),
      hours: fc.constantFrom(0, 0, 1, 2, 30),
    });
    const [plays] = fc.sample(fc.array(play, { minLength: 90, maxLength: 90 }), { seed: 13, numRuns: 1 });
    const options = { keep: 3, periods: ['day', 'week'], bestPerPlayer: true };
    const all = [];
    const periodsOf = ({ ms }) => ['all', periodAt('day', ms), periodAt('week', ms)];
    const expected = (period) =>
      all
        .filter((entry) => periodsOf(entry).includes(period))
        .sort((a, b) => b.score - a.score)
        .filter((entry, _, ranked) => entry === ranked.find(({ player }) => player === entry.player))
        .slice(0, 3)
        .map(({ id }) => id);

    let board;
    for (const [index, { name, pieces, hours }] of plays.entries()) {
      if (index % 30 === 0) board = await start(options);
      t.mock.timers.tick(hours * 3_600_000);
      const sent = game(`game-${index}`, pieces, name);
      all.push({ ...sent, ms: Date.now(), player: name.toLowerCase() || sent.id });
      const period = periodsOf(all.at(-1))[index % 3];
      assert.equal(
        (await board.postIn(period, sent)).body.rank,
        expected(period).indexOf(sent.id) + 1 || null,
      );
    }
    const periods = [...new Set(all.flatMap(periodsOf))];
    for (const period of periods) assert.deepEqual(await board.ids('arcade', period), expected(period));
  });
}
