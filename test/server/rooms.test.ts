import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { firstSnapshot } from '../../src/rooms/room.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';
import { Bans } from '../../src/server/tables/bans.js';
import { RoomSocket } from '../support/room-sockets.js';
import { until } from '../support/until.js';
import { heardOut, movesOf, openRooms } from './rooms-rig.js';

const back = ({ hello: { secret, tab, name }, code }) => ({ secret, tab, name, code, resumes: true });

async function startRound({ gather, pass }) {
  const players = await gather('Ada', 'Bo');
  players[0].send({ type: 'start' });
  for (const player of players) await player.until(({ round }) => round);
  await pass(3, players);
  return players;
}

describe('a room', () => {
  it('gives all the same fold, whenever they come and whatever is refused', async (t) => {
    const rig = await openRooms(t);
    const [ada, bo] = await startRound(rig);
    const all = [ada, bo];
    for (let from = 0; from < 10; from++) {
      ada.send({
        ...movesOf(ada, from, from % 2 ? 'left' : 'right'),
        socketId: bo.room.state.members[1].socketId,
      });
      bo.send({ type: 'abort' });
      all.push(await rig.enter({ code: ada.code, spectator: true }));
    }
    ada.send({ type: 'lock', locked: true });
    for (const one of all) await one.until(({ state }) => state.locked);
    for (const one of all) assert.deepEqual(one.room.snapshot, ada.room.snapshot);
    assert.deepEqual(
      ada.room.round.entrants.map(({ game }) => game.inputCount),
      [10, 0],
    );
    assert.deepEqual([ada.refusals, bo.refusals.map(({ code }) => code)], [[], Array(10).fill('host')]);
    const heard = [...ada.entries, ...all[2].entries].map(({ type }) => type);
    assert.equal(heard.filter((type) => type === 'moves').length, 10 + 9);
    assert.ok(!JSON.stringify([ada.entries, ada.room.snapshot]).includes(bo.hello.secret));
  });

  it('closes a socket whose inputs are from the future, and gives it its well back', async (t) => {
    const rig = await openRooms(t);
    const [ada, bo] = await startRound(rig);
    bo.send(movesOf(bo, 0, 'left'));
    bo.send({ ...movesOf(bo, 1), until: 60_000 });
    assert.equal(await bo.ending(), 'moves');
    await ada.until(({ state }) => state.members[1].awaySince);
    const again = await rig.enter(back(bo));
    assert.deepEqual([again.you, again.room.entrantOf(bo.you).game.inputCount], [bo.you, 1]);
  });

  it('tells a socket why its seat is no longer its own', async (t) => {
    const { gather, enter, refusalOf } = await openRooms(t);
    const [ada, bo, cy, di, ed] = await gather('Ada', 'Bo', 'Cy', 'Di', 'Ed');
    await enter({ ...back(bo), tab: 'second', resumes: false });
    ada.send({ type: 'remove', id: cy.you });
    await enter(back(di));
    ed.send({ type: 'leave' });
    const endings = await Promise.all([bo, cy, di, ed].map((one) => one.ending()));
    assert.deepEqual(endings, ['replaced', 'removed', 'unavailable', undefined]);
    assert.deepEqual([await refusalOf(back(bo)), await refusalOf(back(cy))], ['replaced', 'removed']);
    assert.notEqual((await enter({ ...back(ada), spectator: true })).you, ada.you);
  });

  it("keeps a refused stranger's name from its members", async (t) => {
    const { gather, refusalOf } = await openRooms(t);
    const [ada] = await gather('Ada');
    ada.send({ type: 'lock', locked: true });
    await heardOut(ada);
    assert.equal(await refusalOf({ code: ada.code, name: 'Stranger' }), 'locked');
    ada.send({ type: 'rename', name: 'Last' });
    await ada.until(() => ada.names[0] === 'Last');
    assert.doesNotMatch(JSON.stringify(ada.entries), /Stranger/);
  });

  it('waits ten minutes for its members, and then has ended', async (t) => {
    const { gather, enter, refusalOf, pass } = await openRooms(t);
    let [ada] = await gather('Ada');
    for (const seconds of [590, 615]) {
      assert.equal(ada.room.state.host, ada.you);
      ada.socket.close();
      await ada.closed;
      await pass(seconds);
      if (seconds < 600) ada = await enter(back(ada));
    }
    assert.deepEqual(
      [await refusalOf(back(ada)), await refusalOf({ code: ada.code })],
      ['ended', 'not-found'],
    );
  });

  it('puts a snapshot in the place of a long log', async (t) => {
    const { enter, store, pass } = await openRooms(t);
    const ada = await enter({ name: 'Ada', secret: 'hers' });
    for (let count = 0; count < 2000; count++)
      await store.append(ada.code, { type: 'gone', socketId: 'none' });
    await pass(1);
    const heard = [];
    store.follow(ada.code, { load: ({ state }) => heard.push(state), entry: ({ type }) => heard.push(type) });
    await until(() => heard.length);
    assert.deepEqual(heard, [ada.room.state, 'tick']);

    // The seats are the same when the room is next read from that snapshot.
    ada.socket.close();
    await ada.closed;
    await pass(3);
    assert.deepEqual((await enter({ code: ada.code, name: 'Ada', secret: 'hers' })).names, ['Ada']);
  });
});

describe('trouble in a room', () => {
  it('sends its pages away while the store is, and then lets go of those who stay away', async (t) => {
    const { gather, enter, refusalOf, store, log, pass } = await openRooms(t);
    const [ada, bo] = await gather('Ada', 'Bo');
    const append = t.mock.method(store, 'append', (code) => Promise.reject(new Error(`No key ${code}`)));
    await pass(1);
    const refusals = [await ada.ending(), await bo.ending(), await refusalOf(back(ada))];
    assert.deepEqual(refusals, Array(3).fill('unavailable'));
    assert.match(log[0], /No key …$/);
    append.mock.restore();
    const again = await enter(back(ada));
    await pass(6, [again]);
    await again.until(({ state }) => state.members[1].awaySince);
  });

  it('ends only the room whose fold fails', async (t) => {
    const { gather, store, log } = await openRooms(t);
    const [[ada], [bo]] = [await gather('Ada'), await gather('Bo')];
    await store.append(ada.code, { type: 'rename', socketId: ada.room.state.members[0].socketId, name: 7 });
    assert.equal(await ada.ending(), 'ended');
    assert.match(log.join(), /sockets are closed: .* is not a function/);
    bo.send({ type: 'lock', locked: true });
    await bo.until(({ state }) => state.locked);
  });

  it('refuses a room of another protocol', async (t) => {
    const { store, refusalOf } = await openRooms(t);
    await store.create('KX7M2P', { ...firstSnapshot('KX7M2P', USUAL_TERMS), protocol: 2 });
    assert.equal(await refusalOf({ code: 'KX7M2P' }), 'version');
  });
});

describe('who may enter a room', () => {
  it('is a page of its own or a listed origin, or a program', async (t) => {
    const statusOf = async ({ url }, headers) => {
      const { socket } = new RoomSocket(url, { headers });
      const answers = [once(socket, 'upgrade'), once(socket, 'unexpected-response')];
      return (await Promise.race(answers)).at(-1).statusCode;
    };
    const [origin, cookie, identify] = ['https://a.example', 'session=1', () => ({ id: 1 })];
    for (const [options, headers, status] of [
      [{}, {}, 101],
      [{}, { origin, host: 'a.example' }, 101],
      [{}, { origin }, 403],
      [{}, { origin: 'null' }, 403],
      [{}, { host: 'no host' }, 400],
      [{ origins: [origin], identify }, { origin, cookie }, 101],
      [{ origins: ['https://b.example'] }, { origin }, 403],
      [{ origins: ['*'] }, { origin, cookie }, 101],
      [{ origins: ['*'], identify }, { origin }, 101],
      [{ origins: ['*'], identify }, { origin, cookie }, 403],
    ])
      await t.test(JSON.stringify([options, headers]), async (t) => {
        const rig = await openRooms(t, options);
        assert.equal(await statusOf(rig, headers), status);
        assert.equal(/--origin/.test(rig.log.join()), status === 403);
      });
  });

  it("has one seat and the account's name, where players sign in", async (t) => {
    const identify = ({ headers }) => (headers.has('user') ? { id: headers.get('user'), name: 'Ada' } : null);
    const { enter, refusalOf } = await openRooms(t, { identify });
    const signedIn = { headers: { user: 'account-7' } };
    assert.equal(await refusalOf(), 'sign-in');
    const laptop = await enter({ name: 'Typed' }, signedIn);
    const phone = await enter({ code: laptop.code }, signedIn);
    assert.equal(await laptop.ending(), 'replaced');
    phone.send({ type: 'rename', name: 'Other' });
    await phone.until(() => phone.entries.length);
    assert.deepEqual([phone.names, phone.room.state.members[0].isNamed], [['Ada'], true]);
    assert.doesNotMatch(JSON.stringify([phone.entries, phone.room.snapshot]), /account-7/);
  });

  it('has a name that passes, and loses no move to a slow check', async (t) => {
    let answer;
    const checkName = (name) =>
      name === 'Slow' ? new Promise((resolve) => (answer = resolve)) : !name && 'Empty';
    const rig = await openRooms(t, { nameFilter: true, checkName });
    assert.deepEqual([await rig.refusalOf({ name: 'sh1t' }), await rig.refusalOf()], ['name', undefined]);
    const [ada, bo] = await startRound(rig);
    bo.send({ type: 'rename', name: 'sh1t' });
    bo.send(movesOf(bo, 0, 'left'));
    bo.send({ type: 'rename', name: 'Slow' });
    bo.send(movesOf(bo, 1, 'left'));
    await bo.until(() => answer && bo.refusals[0]?.code === 'name');
    bo.socket.close();
    await bo.closed;
    answer();
    await ada.until(({ state }) => state.members[1].awaySince);
    assert.deepEqual(
      ada.entries.slice(-4).map(({ type }) => type),
      ['moves', 'rename', 'moves', 'gone'],
    );
    assert.deepEqual([ada.names, ada.room.entrantOf(bo.you).game.inputCount], [['Ada', 'Slow'], 2]);
  });

  it('is not banned, by the last bans that the archive gave', async (t) => {
    const { gather, refusalOf, archive, pass } = await openRooms(t);
    const [ada, bo, cy] = await gather('Ada', 'Bo', 'Cy');
    archive.bans.mock.mockImplementation(async () => new Bans([{ id: '1', name: 'BO', reason: 'Rude' }]));
    archive.bans.mock.resetCalls();
    await pass(2);
    assert.deepEqual([await bo.ending(), bo.refusals[0].message], ['banned', 'Rude']);
    assert.equal(archive.bans.mock.callCount(), 1);
    await ada.until(() => ada.names.join() === 'Ada,Cy');

    for (const away of [() => Promise.reject(new Error('Away')), () => new Promise(() => {})]) {
      archive.bans.mock.mockImplementation(away);
      assert.deepEqual([await refusalOf(back(bo)), await refusalOf(back(cy))], ['banned', undefined]);
    }
  });
});
