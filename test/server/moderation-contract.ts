// What every kind of storage must do for the admin.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { submission } from '../support/submissions.js';
import { game, restarterOn, storedOf } from './contest-contract.js';
import { asAdmin, assertRefused, withToken } from './contract.js';

export function moderationContract(emptyStorage: () => object | Promise<object>) {
  const restarter = async (t) => restarterOn(t, await emptyStorage());

  it('refuses a deleted entry for good, also continued or under another id', async (t) => {
    const start = await restarter(t);
    const options = { categories: ['arcade', 'arcade;seed=cup'] };
    const cup = (id) => submission(id, { options: { seed: 'cup' } });
    let board = await start(options);
    for (const entry of [game('a', 2), cup('c')]) await board.post(entry);
    assert.equal((await board.call('/scores/a', asAdmin)).status, 204);
    assert.deepEqual([await board.remove('c'), await board.remove('c')], [true, false]);
    board = await start(options);
    for (const entry of [game('a', 2), game('a', 2, 'Ada'), game('a', 5), cup('c'), cup('copy')])
      assertRefused(await board.post(entry), '410 deleted', /removed/);
    assert.deepEqual([await board.ids(), await board.ids('arcade;seed=cup')], [[], []]);
  });

  it('leaves no mark of an entry that was pushed out', async (t) => {
    const board = await (await restarter(t))({ keep: 1 });
    for (const entry of [game('low', 1), game('high', 2)]) await board.post(entry);
    assert.deepEqual(await storedOf(board, ['low']), []);
    assert.equal((await board.post(game('low', 3))).status, 201);
  });

  it('hides a banned name in every table and spelling, tells the player why, and brings all back', async (t) => {
    const start = await restarter(t);
    let board = await start({ keep: 2 });
    const modern = submission('m', { name: 'EVE', options: { rules: 'modern' } });
    for (const entry of [game('e1', 9, 'Eve'), game('e2', 8, 'e\u200bve'), modern]) await board.post(entry);
    await board.ban({ name: 'eve' });
    const { id } = await board.ban({ name: ' Eve ', reason: 'Played by a bot' });

    board = await start({ keep: 2 });
    for (const entry of [game('e3', 9, 'eVe'), game('e1', 9, 'Innocent'), game('e1', 9)])
      assertRefused(await board.post(entry), '403 banned', /^Played by a bot$/);
    for (const pieces of [1, 2, 3]) await board.post(game(`game-${pieces}`, pieces));
    assert.deepEqual([await board.ids(), await board.ids('modern')], [['game-3', 'game-2'], []]);
    assert.equal((await board.call('?ranks=e1')).headers.get('tetris-ranks'), '-');
    assertRefused(await board.call('/scores/e1'), '404 not-found', /No entry/);
    assert.equal((await board.call('/scores/e1', withToken)).status, 200);

    assert.deepEqual([await board.unban(id), await board.unban(id)], [true, false]);
    assert.deepEqual([await board.ids(), await board.ids('modern')], [['e1', 'e2'], ['m']]);
  });

  it('bans a signed-in player under any name, and not their namesake', async (t) => {
    const identify = ({ headers }) => ({ id: Number(headers.get('x-user')) });
    const board = await (await restarter(t))({ identify, periods: ['week'] });
    await board.post(game('a', 3, 'Ada'), { 'x-user': '1' });
    await board.post(game('b', 2, 'Ada'), { 'x-user': '2' });
    const ranked = async () =>
      (await board.entries({ period: 'week' })).map(({ rank, id, identity }) => [rank, id, identity]);
    assert.deepEqual(await ranked(), [
      [1, 'a', '1'],
      [2, 'b', '2'],
    ]);
    const ban = await board.ban({ identity: 1 });
    assert.deepEqual(await ranked(), [[1, 'b', '2']]);
    assertRefused(await board.post(game('c', 4, 'Other'), { 'x-user': '1' }), '403 banned', /is banned/);
    assert.deepEqual((await board.call('/scores-admin/bans', withToken)).body, [ban]);
    assert.deepEqual((await board.call('/scores-admin/tables', withToken)).body, ['arcade']);
  });
}
