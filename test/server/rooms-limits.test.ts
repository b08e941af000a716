import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { firstSnapshot } from '../../src/rooms/room.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';
import { Directory } from '../../src/server/rooms/directory.js';
import { MemoryStore } from '../../src/server/rooms/stores/memory-store.js';
import { Refused } from '../../src/server/rooms/refused.js';
import { RoomQuota } from '../../src/server/rooms/room-quota.js';
import { CODE_CHARACTERS } from '../../src/rooms/code.js';
import { RoomSocket } from '../support/room-sockets.js';
import { until } from '../support/until.js';
import { heardOut, openRooms } from './rooms-rig.js';

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const elsewhere = { headers: { 'x-forwarded-for': '192.0.2.1' } };
const wrongCode = (index) => `CCCC${CODE_CHARACTERS[index % 20]}${CODE_CHARACTERS[Math.floor(index / 20)]}`;
const STALE = { type: 'moves', round: 1, from: 0, inputs: [], until: 0 };

describe("the rooms' limits", () => {
  it('close the one socket that sends something bad, large or too fast', async (t) => {
    const { gather, log, pass } = await openRooms(t);
    const [ada, bad, binary, large, fast] = await gather('Ada', 'Bad', 'Binary', 'Large', 'Fast');
    bad.send({ type: [bad.code, bad.hello.secret] });
    binary.socket.send(Buffer.from('{"type":"leave"}'));
    large.send({ type: 'rename', name: 'x'.repeat(4096) });
    await many(400, () => fast.send(STALE));
    const endings = [await bad.ending(), await binary.ending(), await large.closed, await fast.ending()];
    assert.deepEqual(endings, ['malformed', 'malformed', 1009, 'rate']);
    // The first two have the same line.
    assert.equal(log.length, 3);
    assert.doesNotMatch(log.join(), new RegExp(`${bad.code}|${bad.hello.secret}`));

    for (let burst = 0; burst < 2; burst++) {
      await many(380, () => ada.send(STALE));
      await pass(10, [ada]);
    }
    ada.send({ type: 'lock', locked: true });
    await ada.until(({ state }) => state.locked);
  });

  it("keep reports that count for nothing from the others, and cap one socket's bytes", async (t) => {
    const { gather } = await openRooms(t);
    const [ada, eve] = await gather('Ada', 'Eve');
    const padded = {
      type: 'moves',
      round: 0,
      from: 0,
      inputs: Array(100).fill([1e15, 'rotateCcw']),
      until: 0,
    };
    for (let count = 0; count < 40; count++) eve.send(padded);
    assert.equal(await eve.ending(), 'rate');
    await ada.until(() => ada.entries.some(({ type }) => type === 'gone'));
    assert.deepEqual(
      ada.entries.filter(({ type }) => type === 'moves'),
      [],
    );
  });

  it('drop a socket that says no hello or answers no ping, and keep a quiet one', async (t) => {
    const { url, enter, pass } = await openRooms(t);
    const quiet = await enter();
    const dead = await enter({ code: quiet.code }, { autoPong: false });
    const mute = new RoomSocket(url);
    await once(mute.socket, 'open');
    for (let second = 0; second < 10; second += 2) {
      await pass(2);
      // Only its pong speaks for it.
      await quiet.until(({ now }) => now - quiet.entries[0]?.at >= second * 1000);
      if (second < 8) await heardOut(mute);
      if (second === 6) assert.equal(dead.socket.readyState, dead.socket.OPEN);
    }
    assert.deepEqual([await mute.ending(), await dead.closed], ['unavailable', 1006]);
    await quiet.until(({ state }) => state.members[1].awaySince);
    assert.equal(quiet.room.state.members[0].awaySince, null);
  });

  it('drop a socket that does not read, but not for a large welcome', async (t) => {
    const { gather, enter, store, log } = await openRooms(t);
    const [ada] = await gather('Ada');
    const padding = 'x'.repeat(4_000_000);
    const { socketId } = ada.room.state.members[0];
    ada.socket.pause();
    await until(
      async () => (await store.append(ada.code, { type: 'gone', socketId: '', padding }), log.length),
    );
    ada.socket.resume();
    assert.equal(await ada.ending(), 'rate');

    await store.append(ada.code, { type: 'join', id: 'large', socketId, name: '', tab: padding.repeat(4) });
    const slow = new RoomSocket(ada.socket.url);
    slow.socket.on('open', () => slow.socket.pause());
    const greeted = slow.greet({ code: ada.code });
    await enter({ code: ada.code });
    slow.socket.resume();
    await greeted;
    slow.send({ type: 'rename', name: 'Slow' });
    await slow.until(() => slow.names.includes('Slow'));
  });

  it('let a full room come from one address twice over, but not sockets without end', async (t) => {
    const { url, enter, refusalOf } = await openRooms(t, { trustProxy: true });
    const { code } = await enter({ secret: '0', tab: 'tab' });
    for (const resumes of [false, true]) {
      const all = await many(132, (seat) =>
        enter({ code, resumes, secret: `${seat}`, tab: 'tab', spectator: seat >= 32 }),
      );
      assert.equal(all.filter(({ room }) => room).length, 132);
    }
    assert.deepEqual(
      [await refusalOf({ code }), await refusalOf({ code, spectator: true })],
      ['full', 'full'],
    );

    const idle = [];
    while (idle.length < 2000) {
      const more = await many(200, () => new RoomSocket(url, elsewhere));
      await Promise.all(more.map(({ socket }) => once(socket, 'open')));
      idle.push(...more);
    }
    assert.equal(await new RoomSocket(url, elsewhere).ending(), 'busy');
    assert.equal(await refusalOf(), undefined);
    idle[0].socket.close();
    await until(async () => !(await refusalOf({}, elsewhere)));
  });

  it("count a client's rooms for as long as they are open", async (t) => {
    const { enter, refusalOf, pass } = await openRooms(t, { trustProxy: true });
    const hosts = await many(52, () => enter());
    assert.deepEqual(
      hosts.flatMap(({ refusals }) => refusals.map(({ code }) => code)),
      ['busy', 'busy'],
    );
    assert.equal(await refusalOf({}, elsewhere), undefined);
    const [staying, ...others] = hosts.filter(({ room }) => room);
    await Promise.all(others.map(({ socket, closed }) => (socket.close(), closed)));
    await pass(620, [staying]);
    assert.equal((await many(50, () => refusalOf())).join(''), 'busy');
  });

  it("count a client's joins in a minute", async (t) => {
    const store = new MemoryStore();
    const directory = new Directory(store, () => {});
    t.after(() => directory.close(new Refused('ended', '')));
    await store.create('KX7M2P', { ...firstSnapshot('KX7M2P', USUAL_TERMS), salt: 'salt' });
    const join = (address) => directory.find({ type: 'join', code: 'KX7M2P', secret: 'hers' }, address);
    await Promise.all(Array.from({ length: 6000 }, () => join('192.0.2.1')));
    await assert.rejects(join('192.0.2.1'), { code: 'rate' });
    await join('192.0.2.2');
  });

  it('log the same refusal once a minute', async (t) => {
    const { refusalOf, log, pass } = await openRooms(t);
    const counts = [];
    for (const seconds of [0, 0, 60]) {
      await pass(seconds);
      await refusalOf({ code: 'KX7M2P' });
      counts.push(log.length);
    }
    assert.deepEqual(counts, [1, 1, 2]);
  });

  it('count all rooms', () => {
    const quota = new RoomQuota();
    for (let room = 0; room < 5000; room++) quota.take(`${room}`, `client ${room % 100}`);
    assert.throws(() => quota.take('more', 'another'), { code: 'busy', message: /5000/ });
  });

  it('stop a guesser for a minute, but not the members at its address', async (t) => {
    const { enter, refusalOf, pass } = await openRooms(t, { trustProxy: true });
    const { code, hello } = await enter();
    assert.deepEqual(await many(40, () => refusalOf({ code: wrongCode(0) })), Array(40).fill('not-found'));
    const answers = await many(40, (index) => refusalOf({ code: wrongCode(index + 1) }));
    assert.deepEqual(answers.sort(), [...Array(11).fill('guesses'), ...Array(29).fill('not-found')]);
    assert.deepEqual(
      [await refusalOf({ code }), await refusalOf({ code, resumes: true })],
      ['guesses', 'guesses'],
    );
    assert.equal(await refusalOf({ code, secret: hello.secret }), undefined);
    assert.equal(await refusalOf({ code }, elsewhere), undefined);
    await pass(60);
    assert.equal(await refusalOf({ code }), undefined);
  });

  it('let no right code overtake the wrong ones before it', async (t) => {
    const { enter, refusalOf, store } = await openRooms(t);
    const { code } = await enter();
    const slow = [];
    t.mock.method(store, 'follow', (_, follower) => (slow.push(follower), { stop() {} }));
    const wrong = many(30, (index) => refusalOf({ code: wrongCode(index) }));
    await until(() => slow.length === 30);
    const right = refusalOf({ code });
    await refusalOf({ protocol: 2 });
    for (const follower of slow) follower.end('missing');
    assert.deepEqual([await right, (await wrong)[29]], ['guesses', 'not-found']);
  });
});
