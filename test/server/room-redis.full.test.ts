import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { after, before, describe, it } from 'node:test';
import { inspect } from 'node:util';
import { freePort } from '../../scripts/free-port.js';
import { KEPT_BEHIND, logKey } from '../../src/server/rooms/stores/redis-scripts.js';
import { RedisStore } from '../../src/server/rooms/stores/redis-store.js';
import { ROOM_LIFE_MS } from '../../src/server/rooms/stores/store.js';
import { startRedis } from '../support/redis.js';
import { until } from '../support/until.js';
import { createRoom, listen, numbered, roomStoreContract, say, snapshotOf } from './room-store-contract.js';

let redis;
before(async () => (redis = await startRedis()));
after(() => redis.kill());

async function open(t, url = redis.url) {
  const lines: string[] = [];
  const store = await RedisStore.open(url, (line) => lines.push(line));
  t.after(() => store.close());
  return Object.assign(store, { lines, back: () => until(() => lines.some((line) => /is back/.test(line))) });
}

/** A loopback server of the test's own, and a URL for it. */
async function serve(t, onSocket) {
  const server = createServer((socket) => onSocket(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return redis.url.replace(/\d+$/, server.address().port);
}

/** A room whose follower has heard `saved`, which is on the disk, and `unsaved`. */
async function halfSaved(t) {
  const store = await open(t);
  const code = await createRoom(store);
  await say(store, code, 'saved');
  await redis.command('SAVE');
  await say(store, code, 'unsaved');
  return { store, code, heard: await listen(store, code).upTo(2) };
}

/** All that the log holds now. */
async function namesIn(store, code) {
  await say(store, code, 'end');
  const heard = listen(store, code);
  await until(() => heard.names.at(-1) === 'end');
  return heard.names.slice(0, -1);
}

describe('rooms in Redis', () => {
  roomStoreContract(open);

  it('gives two instances one order, and a bounded log, while both compact it', async (t) => {
    const stores = [await open(t), await open(t)];
    const code = await createRoom(stores[0]);
    const followers = stores.map((store, side) =>
      listen(store, code, (heard) => heard.names.length % (499 + side) === 0 && heard.compact()),
    );
    const write = async (store, side) => {
      for (const [index, name] of numbered(3000, `${side}:`).entries()) {
        const said = say(store, code, name);
        if (index % 20 === 19) await said;
        if (index % 400 === 399) followers.push(listen(store, code));
        if (index === 1500) void redis.command('SCRIPT', 'FLUSH');
      }
    };
    await Promise.all(stores.map(write));
    const { names } = await followers[0].upTo(6000);
    for (const side of [0, 1])
      assert.deepEqual(
        names.filter((name) => name.startsWith(`${side}:`)),
        numbered(3000, `${side}:`),
      );
    for (const heard of followers) assert.deepEqual((await heard.upTo(6000)).names, names);
    await until(async () => (await redis.command('XLEN', logKey(code))) === KEPT_BEHIND + 1);
    assert.deepEqual([...stores[0].lines, ...stores[1].lines], []);
  });

  it('keeps the newer of two snapshots, and voids nothing for a place that was compacted away', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    const count = KEPT_BEHIND + 100;
    await Promise.all(numbered(count).map((name) => say(store, code, name)));
    // Each has read the whole log before the first of them compacts it.
    await listen(store, code).upTo(count);
    const at = (place, act) => listen(store, code, (heard) => heard.names.length === place && act(heard));
    const ahead = at(count, (heard) => heard.compact());
    at(count - 1, (heard) => heard.compact());
    const behind = at(1, (heard) => heard.stop());
    await Promise.all([ahead.upTo(count), behind.upTo(1)]);
    assert.equal((await listen(store, code).upTo(count)).loaded.names.length, count);
    assert.deepEqual(await namesIn(store, code), numbered(count));
  });

  it('lets a room expire after its last entry, and does not bring half of one back', async (t) => {
    const store = await open(t);
    for (const suffix of ['', ':snapshot']) {
      const code = await createRoom(store);
      const key = logKey(code) + suffix;
      const lasts = async () => Math.abs((await redis.command('PTTL', key)) - ROOM_LIFE_MS) < 30_000;
      assert.ok(await lasts());
      await redis.command('PEXPIRE', key, '60000');
      await say(store, code, 'a');
      assert.ok(await lasts());

      const heard = await listen(store, code).upTo(1);
      await redis.command('DEL', key);
      await say(store, code, 'b');
      assert.equal(await heard.ended(), 'missing');
      assert.equal(await listen(store, code).ended(), 'missing');
      assert.equal(await redis.command('EXISTS', key), 0);
    }
  });

  it('ends only the follower that fails', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    const failing = await listen(store, code, () => assert.fail('A fault.')).upTo(0);
    const sound = await listen(store, code).upTo(0);
    await say(store, code, 'a');
    assert.equal(await failing.ended(), 'away');
    await say(store, code, 'b');
    assert.deepEqual([(await sound.upTo(2)).ends, store.lines.length], [[], 1]);
  });
});

describe('an outage of Redis', () => {
  it('refuses at once, and voids nothing after a restart that kept everything', async (t) => {
    const { store, code, heard } = await halfSaved(t);
    await redis.stop();
    assert.equal(await heard.ended(), 'away');
    await assert.rejects(say(store, code, 'refused'), /is away/);
    await assert.rejects(store.create('OTHER', snapshotOf([])), /is away/);
    assert.equal(await listen(store, code).ended(), 'away');
    await redis.restart();
    await store.back();
    assert.deepEqual(await namesIn(store, code), ['saved', 'unsaved']);
    assert.match(store.lines.join('\n'), /^Redis at redis:\/\/127.0.0.1:\d+ is away.*\n.* is back\.$/);
  });

  it('voids after a restart from an older dump, though the players come back elsewhere', async (t) => {
    const { code, heard } = await halfSaved(t);
    await redis.kill();
    await redis.restart();
    const { names, entries } = await listen(await open(t), code).upTo(2);
    assert.deepEqual([heard.ends, names], [['away'], ['saved', 'void']]);
    assert.equal(entries[1].lostAt, heard.entries[1].at);
  });

  it('has no room after a restart that kept nothing', async (t) => {
    const { store, code } = await halfSaved(t);
    await redis.restart({ data: false });
    await store.back();
    assert.equal(await listen(store, code).ended(), 'missing');
  });

  it('notices a loss under an open connection, and stores no snapshot of what was lost', async (t) => {
    const { store, code, heard } = await halfSaved(t);
    const [[last]] = await redis.command('XREVRANGE', logKey(code), '+', '-', 'COUNT', '1');
    await redis.command('XDEL', logKey(code), last);
    heard.compact();
    await say(store, code, 'later');
    assert.equal(await heard.ended(), 'away');
    assert.deepEqual(await namesIn(store, code), ['saved', 'later', 'void']);
  });

  it('gives up on a Redis that hangs, and remembers a follower that gave up first', async (t) => {
    const { store, code, heard } = await halfSaved(t);
    const patient = await listen(store, await createRoom(store)).upTo(0);
    redis.hang();
    t.after(redis.wake);
    heard.stop();
    await assert.rejects(say(store, code, 'unanswered'));
    assert.deepEqual(patient.ends, ['away']);
    assert.match(store.lines[0], /has not answered for 3 seconds/);
    await redis.kill();
    await redis.restart();
    await store.back();
    assert.deepEqual(await namesIn(store, code), ['saved', 'void']);
  });

  it('follows a failover address, though the old primary stays connected', async (t) => {
    const flags = ['--masterauth', 'open-sesame', '--repl-diskless-sync-delay', '0'];
    const [old, heir] = [await startRedis({ flags }), await startRedis({ flags })];
    t.after(() => Promise.all([old.kill(), heir.kill()]));
    let primary = old;
    const address = await serve(t, (socket) => {
      const onward = connect(primary.port, '127.0.0.1').on('error', () => socket.destroy());
      socket.pipe(onward).pipe(socket);
    });
    const store = await open(t, address);
    const code = await createRoom(store);
    await say(store, code, 'copied');
    await heir.command('REPLICAOF', '127.0.0.1', `${old.port}`);
    await until(async () => (await heir.command('XLEN', logKey(code)).catch(() => 0)) === 2);
    await heir.command('REPLICAOF', 'NO', 'ONE');
    await say(store, code, 'not copied');
    const heard = await listen(store, code).upTo(2);
    primary = heir;
    await old.command('REPLICAOF', '127.0.0.1', `${heir.port}`);
    assert.equal(await heard.ended(), 'away');
    await store.back();
    assert.deepEqual(await namesIn(store, code), ['copied', 'void']);
  });
});

describe('opening Redis', () => {
  const refuses = (url, cause) =>
    assert.rejects(RedisStore.open(url, assert.fail), (error) => {
      assert.match(error.message, cause);
      assert.doesNotMatch(inspect(error), /sesame/);
      return true;
    });

  it('takes a URL as it is pasted', async (t) => {
    const store = await open(t, ` "${redis.url.replace('redis', 'REDIS')}/2" `);
    assert.equal(store.location, `Redis at redis://127.0.0.1:${redis.port}/2`);
  });

  it('names the cause of a failure, and never the password', async (t) => {
    const host = `127.0.0.1:${redis.port}`;
    for (const url of ['', host, `http://:sesame@${host}`, `redis://:open/sesame@${host}`, `${redis.url}/db`])
      await refuses(url, /must look like redis:/);
    await refuses(`redis://:100%sesame@${host}`, /Percent-encode/);
    await refuses(`redis://:sesame@127.0.0.1:${await freePort()}`, /ECONNREFUSED.*Check the host/);
    await refuses(`redis://:shut-sesame@${host}`, /Check the user and the password/);
    await refuses(`redis://${host}`, /needs a password/);
    await refuses(await serve(t, (socket) => socket.destroy()), /rediss:.. if it expects TLS/);
  });

  it('refuses an old server, and a cluster', async (t) => {
    // The tests have no old Redis, so this answers each command as one does.
    const answering = (reply) =>
      serve(t, (socket) =>
        socket.on('data', (data) => socket.write(reply.repeat(`${data}`.split('*').length - 1))),
      );
    const hello = (version, mode) => `%2\r\n+version\r\n+${version}\r\n+mode\r\n+${mode}\r\n`;
    const five =
      '-ERR unknown command `HELLO`, with args beginning with: `3`, `AUTH`, `default`, `open-sesame`\r\n';
    await refuses(await answering(five), /need Redis 7/);
    await refuses(await answering(hello('6.2.14', 'standalone')), /version is 6.2.14.*need Redis 7/);
    await refuses(await answering(hello('7.2.4', 'cluster')), /cluster mode/);
  });
});
