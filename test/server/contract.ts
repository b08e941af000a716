// What every kind of storage must do, seen through the protocol.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createScoreboard } from '../../src/server/index.js';
import { clientOf } from '../support/scoreboard.js';
import { drops, submission } from '../support/submissions.js';

const CUP = 'arcade;seed=cup';
const RACE = 'arcade;goal=lines:1';
const cup = (id, play = {}) => submission(id, { options: { seed: 'cup' }, ...play });
export const adminToken = 'a-long-enough-token';
export const withToken = { headers: { authorization: `Bearer ${adminToken}` } };
export const asAdmin = { method: 'DELETE', ...withToken };

export async function openScoreboard(t, options) {
  const log: string[] = [];
  const scoreboard = await createScoreboard({ log: (line) => log.push(line), ...options });
  t.after(scoreboard.close);
  return { ...clientOf('http://scores.test/scores', scoreboard.fetch), ...scoreboard, log };
}

/** `wanted` is the status and the code, as in `422 name`. */
export function assertRefused({ status, headers, body }, wanted: string, cause: RegExp) {
  assert.equal(`${status} ${body.code}`, wanted, JSON.stringify(body));
  assert.equal(headers.get('content-type'), 'application/problem+json');
  assert.match(body.detail, cause);
  const isForOwner = ['category', 'date', 'period', 'too-large'].includes(body.code);
  if (!isForOwner) assert.doesNotMatch(body.detail, /--[a-z]/, 'A player is told of a flag.');
}

export function storageContract(emptyStorage: () => object | Promise<object>) {
  const settings = { categories: ['arcade', 'modern', CUP, RACE], rateLimit: 1000, adminToken };
  const open = async (t, storage?) =>
    openScoreboard(t, { ...settings, ...(storage ?? (await emptyStorage())) });

  it('lists the best first, by category, without replays or keys', async (t) => {
    const board = await open(t);
    const { key, replay, ...low } = submission('low', { pieces: 2 });
    const answer = await board.post({ ...low, key, replay });
    assert.deepEqual([answer.status, answer.body.rank], [201, 1]);
    await board.post(submission('high', { pieces: 4 }));
    await board.post(submission('other', { options: { rules: 'modern' } }));

    assert.deepEqual(await board.ids(), ['high', 'low']);
    assert.deepEqual(await board.ids('modern'), ['other']);
    assert.deepEqual(await board.ids('scatter'), []);
    assert.equal((await board.call('?category=arcade&limit=1')).body.length, 1);
    const listed = { ...low, date: answer.body.date };
    assert.deepEqual((await board.list())[1], listed);
    assert.deepEqual((await board.call('/scores/low')).body, { ...listed, replay });
  });

  it('ranks a race by time, whatever the score', async (t) => {
    const board = await open(t);
    const race = { options: { goal: 'lines:1' as const }, pieces: 99 };
    await board.post(submission('slow', { ...race, delayMs: 5000 }));
    await board.post(submission('fast', race));
    assert.deepEqual(await board.ids(RACE), ['fast', 'slow']);
  });

  it('lists a result once, however often and however concurrently it is sent', async (t) => {
    const board = await open(t);
    const answers = await Promise.all([1, 2, 3, 4].map(() => board.post(submission('a'))));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 200, 201]);
    assert.deepEqual(await board.ids(), ['a']);
  });

  it('keeps the earlier of a tie ahead, even within a millisecond and after a late name', async (t) => {
    const storage = await emptyStorage();
    const board = await open(t, storage);
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-31T12:00:00Z') });
    for (const id of ['c', 'a', 'b']) await board.post(submission(id, { pieces: 1, name: '' }));
    t.mock.timers.tick(1000);
    const { body } = await board.post(submission('c', { pieces: 1, name: 'Late' }));
    assert.deepEqual([body.name, body.rank, body.date], ['Late', 1, '2027-01-31T12:00:00.000Z']);
    await board.close();
    assert.deepEqual(await (await open(t, storage)).ids(), ['c', 'a', 'b']);
  });

  it('lets a continued game replace its entry, but no earlier result or other game', async (t) => {
    const board = await open(t);
    await board.post(submission('a', { pieces: 2 }));
    const longer = submission('a', { pieces: 4 });
    assert.equal((await board.post(longer)).status, 200);

    assertRefused(await board.post(submission('a', { pieces: 2 })), '409 outdone', /later result/);
    const otherRules = submission('a', { pieces: 6, options: { rules: 'modern' } });
    assertRefused(await board.post(otherRules), '422 replay', /does not continue/);
    assert.deepEqual((await board.call('/scores/a')).body.replay, longer.replay);
    assert.deepEqual(await board.ids(), ['a']);
  });

  it('keeps the better of two copies of a game that were played on differently', async (t) => {
    const storage = await emptyStorage();
    const before = await open(t, storage);
    await before.post(submission('rival', { pieces: 5 }));
    await before.post(submission('a', { pieces: 4, delayMs: 500 }));
    for (const copy of [
      { pieces: 3, delayMs: 900 },
      { pieces: 4, delayMs: 100 },
      { pieces: 4, delayMs: 500, extra: ['spawnAuto' as const] },
    ])
      assertRefused(await before.post(submission('a', copy)), '409 outdone', /Another copy/);
    assert.equal((await before.post(submission('a', { pieces: 4, delayMs: 600 }))).status, 200);

    const better = submission('a', { pieces: 6 });
    assertRefused(await before.post({ ...better, key: 'guess' }), '403 owner', /another key/);
    const { status, body } = await before.post(better);
    assert.deepEqual([status, body.rank], [200, 1]);
    await before.close();
    const board = await open(t, storage);
    assert.deepEqual(await board.ids(), ['a', 'rival']);
    assert.deepEqual((await board.call('/scores/a')).body.replay, better.replay);
  });

  it('keeps the faster of two copies of a race', async (t) => {
    const board = await open(t);
    const run = (delayMs) => submission('a', { options: { goal: 'lines:1' }, pieces: 99, delayMs });
    await board.post(run(200));
    assertRefused(await board.post(run(300)), '409 outdone', /Another copy/);
    assert.equal((await board.post(run(100))).status, 200);
    assert.deepEqual(
      (await board.list(RACE)).map(({ timeMs }) => timeMs),
      [run(100).timeMs],
    );
  });

  it('keeps a name when an earlier request of the same result arrives after it', async (t) => {
    const board = await open(t);
    const send = (name, sequence?) =>
      board.call(sequence ? `?sequence=${sequence}` : '', {
        method: 'POST',
        body: JSON.stringify(submission('a', { name })),
      });
    const name = async () => (await board.list())[0].name;
    await send('Sam', 2);
    assertRefused(await send(''), '409 outdone', /later result/);
    assert.deepEqual([(await send('Sam', 2)).status, await name()], [200, 'Sam']);
    assert.deepEqual([(await send('Samuel', 3)).status, await name()], [200, 'Samuel']);
    assertRefused(await send('Sam', 2), '409 outdone', /later result/);
    assertRefused(await send('Sam', 1.5), '400 request', /sequence/);
  });

  it('lets nobody without the key rename or continue an entry', async (t) => {
    const board = await open(t);
    await board.post(submission('a'));
    for (const pieces of [3, 5]) {
      assertRefused(
        await board.post({ ...submission('a', { pieces, name: 'Eve' }), key: 'guess' }),
        '403 owner',
        /key/,
      );
    }
    assert.deepEqual(
      (await board.list()).map(({ name, score }) => [name, score]),
      [['Ada', 300]],
    );
  });

  it('refuses a listed replay under another id, however it is written', async (t) => {
    const board = await open(t);
    const { replay } = cup('first');
    await board.post(cup('first'));
    const copies = [
      replay,
      Object.fromEntries(Object.entries({ ...replay, note: 'mine' }).reverse()),
      { ...replay, options: { speed: 1, seed: 'cup', rows: 22 } },
      { ...replay, timeMs: replay.timeMs + 1 },
      cup('first', { extra: ['spawn', 'rotate180'] }).replay,
      cup('first', { extra: ['spawnManual', 'spawnAuto'] }).replay,
    ];
    for (const copy of copies) {
      assertRefused(
        await board.post({ id: 'copy', key: 'k', name: 'Eve', replay: copy }),
        '409 duplicate',
        /listed already/,
      );
    }
    // With the seed as its id, it would pass for a fresh game.
    assertRefused(await board.post({ id: 'cup', key: 'k', replay }), '409 duplicate', /listed already/);
    assert.equal((await board.post(cup('rival', { delayMs: 50 }))).status, 201);
    assert.deepEqual(await board.ids(CUP), ['first', 'rival']);
  });

  it('lists one of two copies that arrive at once', async (t) => {
    const board = await open(t);
    const answers = await Promise.all(['a', 'b'].map((id) => board.post(cup(id))));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 409]);
  });

  it('keeps the best 100 if told to, and says so to the rest', async (t) => {
    const board = await open(t, { ...(await emptyStorage()), keep: 100 });
    const ids = Array.from({ length: 100 }, (_, index) => `game-${index}`);
    for (const id of ids) await board.post(submission(id, { pieces: 1 }));
    const { status, body } = await board.post(submission('tied', { pieces: 1 }));
    assert.deepEqual([status, body.rank], [200, null]);
    assert.match(body.detail, /full at 100/);
    const last = submission('game-99', { pieces: 1, name: 'Late' });
    const renamed = await board.post(last);
    assert.deepEqual([renamed.body.name, renamed.body.rank], ['Late', 100]);
    assertRefused(await board.post({ ...last, key: 'another' }), '403 owner', /another key/);
    assert.equal((await board.post(submission('better', { pieces: 2 }))).body.rank, 1);
    assert.deepEqual(await board.ids(), ['better', ...ids.slice(0, 99)]);
    assertRefused(await board.call('/scores/game-99'), '404 not-found', /No entry/);
    assertRefused(await board.call('/scores/tied'), '404 not-found', /No entry/);
  });

  it('has its entries, keys, listed replays and removals after a restart', async (t) => {
    const storage = await emptyStorage();
    const before = await open(t, storage);
    const name = `<b>'"\\ 👩‍👩‍👧 عمر`;
    for (const game of [submission('a', { name }), submission('A'), cup('c')]) await before.post(game);
    assert.equal((await before.call('/scores/A', asAdmin)).status, 204);
    await before.close();

    const board = await open(t, storage);
    assert.deepEqual(
      (await board.list()).map((entry) => [entry.id, entry.name]),
      [['a', name]],
    );
    assert.equal((await board.post({ ...submission('a'), key: 'guess' })).status, 403);
    assert.equal((await board.post(submission('a', { pieces: 4 }))).status, 200);
    assert.equal((await board.post(cup('copy'))).status, 409);
    assert.equal((await board.call('/scores/A', asAdmin)).status, 404);
    assert.deepEqual((await board.call('/health')).body, { status: 'ok' });
  });

  it('keeps other wells and goals, with their version 2 replays', async (t) => {
    const categories = ['modern;goal=dig:2', 'arcade;goal=score:300', 'arcade;columns=6;rows=12'];
    const board = await openScoreboard(t, { ...(await emptyStorage()), categories });
    const dig = submission('dig', { options: { rules: 'modern', goal: 'dig:2' }, pieces: 99 });
    const race = { options: { goal: 'score:300' as const }, pieces: 99 };
    assertRefused(await board.post({ ...dig, dug: 3 }), '422 replay', /claims dug 3.* gives 2/);
    assertRefused(
      await board.post(submission('short', { ...race, pieces: 1 })),
      '422 unranked',
      /100 of 300 points/,
    );
    for (const game of [
      { ...dig, dug: undefined },
      submission('slow', { ...race, delayMs: 500 }),
      submission('fast', race),
      submission('small', { options: { columns: 6, rows: 12 } }),
    ]) {
      assert.equal((await board.post(game)).status, 201);
      assert.deepEqual((await board.call(`/scores/${game.id}`)).body.replay, { ...game.replay, version: 2 });
    }
    assert.equal((await board.list(categories[0]))[0].dug, 2);
    assert.deepEqual(await board.ids(categories[1]), ['fast', 'slow']);
    assert.deepEqual(await board.ids(categories[2]), ['small']);
  });

  it('refuses a fresh game again in the table of its seed', async (t) => {
    const board = await open(t);
    await board.post(submission('cup'));
    assertRefused(await board.post(cup('copy')), '409 duplicate', /listed already/);
  });

  it('answers an odd id or category without a failure', async (t) => {
    const board = await open(t);
    for (const id of ['%00', '..%2F..%2Fx', '%E0%A4%A'])
      assert.equal((await board.call(`/scores/${id}`)).status, 404);
    assertRefused(await board.call('?category=%00'), '400 request', /null character/);
    assert.deepEqual(await board.list("'; --"), []);
  });
}

/** The two entries of one signed-in player in the fixtures of version 2. */
export async function assertHoldsContestFixture(t, storage) {
  const identify = ({ headers }) => ({ id: headers.get('x-user') });
  const board = await openScoreboard(t, { ...storage, periods: ['week'], bestPerPlayer: true, identify });
  const category = 'modern;goal=dig:10';
  const [best, ...others] = await board.list(category, '2026-W05');
  assert.deepEqual([best.id, best.name, best.dug, others], ['best', 'Ada', 10, []]);
  const { replay } = (await board.call('/scores/second')).body;
  const again = { id: 'second', key: 'key-of-second', replay };
  assertRefused(await board.post(again, { 'x-user': 'user-2' }), '403 owner', /another signed-in player/);
  assert.match((await board.post(again, { 'x-user': 'user-1' })).body.detail, /has a better result/);
}

/** The entry in the fixtures of version 1 of each stored format. */
export async function assertHoldsFixture(t, storage) {
  const board = await openScoreboard(t, { ...storage, categories: [CUP], openReplays: true });
  const { replay, ...entry } = (await board.call('/scores/fixture')).body;
  assert.deepEqual(await board.list(CUP), [entry]);
  assert.deepEqual([entry.name, entry.score, entry.date], ['Ada', 300, '2026-01-31T12:00:00.000Z']);
  assert.equal((await board.post({ id: 'copy', key: 'k', replay })).status, 409);
  assert.equal((await board.post({ id: 'fixture', key: 'guess', replay })).status, 403);
  assert.equal((await board.post({ id: 'fixture', key: 'key-of-fixture', replay })).status, 200);
  assert.ok(await board.remove('fixture'));
  assert.equal((await board.post({ id: 'fixture', key: 'key-of-fixture', replay })).status, 410);
}

/** An earlier version's entries outlast a full table, whose new ones follow the flags. */
export async function assertKeepsUpgradedEntries(t, storage) {
  const board = await openScoreboard(t, { ...storage, categories: [CUP], openReplays: true, keep: 1 });
  const { options } = (await board.call('/scores/fixture')).body.replay;
  for (const pieces of [5, 6]) await board.post(drops(`new-${pieces}`, pieces, { options }));
  const found = ['fixture', 'new-5', 'new-6'].map(async (id) => (await board.call(`/scores/${id}`)).status);
  assert.deepEqual(await Promise.all(found), [200, 404, 200]);
}

/** The fixtures of folder 3 and schema 4: served with `keep` 3, they have a deleted entry and a ban. */
export async function assertHoldsModeratedFixture(t, storage) {
  const board = await openScoreboard(t, { ...storage, keep: 1, adminToken });
  assertRefused(await board.post(drops('deleted', 9)), '410 deleted', /removed/);
  assertRefused(await board.post(drops('again', 9, { name: 'eve' })), '403 banned', /^Too rude$/);
  await board.post(drops('new', 2));
  const [ban] = (await board.call('/scores-admin/bans', withToken)).body;
  await board.unban(ban.id);
  await board.close();
  assert.deepEqual(await (await openScoreboard(t, storage)).ids(), ['banned', 'listed', 'new']);
}
