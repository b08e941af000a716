// What every kind of storage must hold on to, whatever the flags.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { DAY_MS } from '../../src/scores/model/period.js';
import { until } from '../support/until.js';
import { game, restarterOn, storedOf } from './contest-contract.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);

export function keepingContract(emptyStorage: () => object | Promise<object>) {
  const restarter = async (t) => restarterOn(t, await emptyStorage());

  it("keeps everyone else by default when one player's games fill the list", async (t) => {
    const board = await (await restarter(t))();
    await board.post(game('bo', 1, 'Bo'));
    await Promise.all(range(110).map((index) => board.post(game(`keen-${index}`, 2, 'Keen'))));
    assert.equal((await board.ids()).length, 100);
    assert.equal((await board.call('?ranks=bo')).headers.get('tetris-ranks'), '111');
    await board.ban({ name: 'Keen' });
    assert.deepEqual(await board.ids(), ['bo']);
  });

  it("drops a player's lesser games below rank 100 before anyone's best, and takes the nameless for one", async (t) => {
    const board = await (await restarter(t))({ keep: 104 });
    await Promise.all(range(100).map((index) => board.post(game(`keen-${index}`, 9, 'Keen'))));
    const low = [game('spare', 8, 'Keen'), game('x', 3), game('y', 2), game('bo', 1, 'Bo')];
    for (const entry of low) await board.post(entry);
    const left = [];
    for (const name of ['Cy', 'Di', 'Ed']) {
      await board.post(game(name, 5, name));
      left.push((await storedOf(board, ['spare', 'x', 'y', 'bo'])).join());
    }
    assert.deepEqual(left, ['spare,x,bo', 'x,bo', 'x']);
    assert.equal((await board.post(game('more', 8, 'Keen'))).body.rank, null);
    assert.equal((await board.entries()).length, 104);
  });

  it('drops nothing by flags that are narrower than it has served', async (t) => {
    const start = await restarter(t);
    let board = await start({ keep: 9 });
    const ids = range(8).map((index) => `game-${9 - index}`);
    for (const [index, id] of ids.entries()) await board.post(game(id, 9 - index));
    board = await start({ keep: 3 });
    await board.post(game('game-9', 9));
    await board.post(game('game-8', 8, 'Late'));
    const { status, body } = await board.post(game('last', 1));
    assert.deepEqual([status, body.rank, await board.ids()], [200, null, ids.slice(0, 3)]);
    assert.deepEqual(await (await start({ keep: 9 })).ids(), [...ids, 'last']);
  });

  it("keeps a week's winner through a start without periods", async (t) => {
    const start = await restarter(t);
    const weekly = { keep: 1, periods: ['week'] };
    let board = await start(weekly);
    await board.post(game('first', 5));
    t.mock.timers.tick(7 * DAY_MS);
    await board.post(game('second', 2));
    board = await start({ keep: 1 });
    await board.post(game('first', 5, 'Ada'));
    t.mock.timers.tick(7 * DAY_MS);
    await board.post(game('third', 9));
    board = await start(weekly);
    const winners = await Promise.all(['04', '05', '06'].map((week) => board.ids('arcade', `2027-W${week}`)));
    assert.deepEqual(winners, [['first'], ['second'], ['third']]);
  });

  it('has a reserve for the rows that a late name or a deletion frees', async (t) => {
    const board = await (await restarter(t))({ keep: 3, bestPerPlayer: true });
    for (const entry of [game('ada', 9, 'Ada'), game('bob', 7, 'Bob'), game('cy', 5, 'Cy'), game('x', 6)])
      await board.post(entry);
    assert.deepEqual(await board.ids(), ['ada', 'bob', 'x']);
    await board.post(game('x', 6, 'Ada'));
    assert.deepEqual(await board.ids(), ['ada', 'bob', 'cy']);
    for (const pieces of [8, 9]) await board.post(game(`forged-${pieces}`, pieces, 'Bob'));
    for (const id of ['forged-8', 'forged-9', 'ada']) await board.remove(id);
    assert.deepEqual(await board.ids(), ['bob', 'x', 'cy']);
  });

  it('trims what the present flags do not need, once it is older than retainDays', async (t) => {
    const start = await restarter(t);
    let board = await start();
    for (const pieces of [5, 4, 3]) await board.post(game(`old-${pieces}`, pieces));
    t.mock.timers.tick(3 * DAY_MS);
    await board.post(game('recent', 1));
    board = await start({ keep: 2, retainDays: 2 });
    await until(() => board.log.some((line) => line.startsWith('Deleted')));
    board = await start();
    assert.deepEqual(await board.ids(), ['old-5', 'old-4', 'recent']);
    assert.equal((await board.post(game('old-3', 3))).status, 201, 'It left no mark.');
  });
}
