// What every store of rooms must do.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { firstSnapshot } from '../../src/rooms/room.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';
import { until } from '../support/until.js';

let rooms = 0;

/** A store does not look inside a snapshot, so here one is just the names so far. */
export const snapshotOf = (names: string[]) => ({ ...firstSnapshot('', USUAL_TERMS), names });

export async function createRoom(store) {
  const code = `ROOM${++rooms}`;
  assert.equal(await store.create(code, snapshotOf([])), true);
  return code;
}

export const say = (store, code, name) => store.append(code, { type: 'rename', socketId: 'socketId', name });

export const numbered = (count, prefix = '') => Array.from({ length: count }, (_, index) => prefix + index);

/** Folds a log into its names. */
export function listen(store, code, onEntry = (_heard) => {}) {
  const heard = {
    loaded: undefined,
    names: [],
    entries: [],
    ends: [],
    compact: () => following.compact(snapshotOf([...heard.names])),
    stop: () => following.stop(),
    upTo: (count) => until(() => heard.loaded && heard.names.length >= count).then(() => heard),
    ended: () => until(() => heard.ends.join()),
  };
  const following = store.follow(code, {
    load(snapshot) {
      heard.loaded = snapshot;
      heard.names.push(...snapshot.names);
    },
    entry(entry) {
      heard.entries.push(entry);
      heard.names.push(entry.name ?? entry.type);
      onEntry(heard);
    },
    end: (cause) => heard.ends.push(cause),
  });
  return heard;
}

export function roomStoreContract(open: (t) => object | Promise<object>) {
  it('begins a log once, with its snapshot', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    assert.equal(await store.create(code, snapshotOf(['other'])), false);
    const heard = listen(store, code);
    assert.equal(heard.loaded, undefined);
    assert.deepEqual((await heard.upTo(0)).loaded, snapshotOf([]));
  });

  it('stamps an entry with the time, and leaves its text alone', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    const live = await listen(store, code).upTo(0);
    const name = ' "Zoë" 1-0 \\ \n\0 🙂 \ud800 %s ';
    const before = Date.now();
    await say(store, code, name);
    const [{ at, ...rest }] = (await live.upTo(1)).entries;
    assert.deepEqual(rest, { type: 'rename', socketId: 'socketId', name });
    assert.ok(Number.isInteger(at) && Math.abs(at - before) < 10_000, `${at} is not near ${before}.`);
    assert.deepEqual((await listen(store, code).upTo(1)).entries, live.entries);
  });

  it('gives every entry once and in order, whenever a follower comes', async (t) => {
    const store = await open(t);
    const [code, other] = [await createRoom(store), await createRoom(store)];
    const names = numbered(300);
    const followers = [];
    for (const [index, name] of names.entries()) {
      if (index % 10 === 0) followers.push(listen(store, code));
      const said = Promise.all([say(store, code, name), say(store, other, 'elsewhere')]);
      if (index % 7 === 0) await said;
    }
    for (const heard of followers) assert.deepEqual((await heard.upTo(300)).names, names);
  });

  it('has no room that was not created, even after an entry', async (t) => {
    const store = await open(t);
    await say(store, 'NOWHERE', 'lost');
    const heard = listen(store, 'NOWHERE');
    assert.deepEqual(heard.ends, []);
    assert.equal(await heard.ended(), 'missing');
    assert.equal(heard.loaded, undefined);
  });

  it('tells a follower nothing once it has stopped, and goes on for the others', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    await say(store, code, 'a');
    await say(store, code, 'b');
    const atOnce = listen(store, code);
    atOnce.stop();
    const midway = listen(store, code, (heard) => heard.stop());
    const staying = await listen(store, code).upTo(2);
    await say(store, code, 'c');
    await staying.upTo(3);
    assert.deepEqual([atOnce.loaded, atOnce.ends, midway.names, midway.ends], [undefined, [], ['a'], []]);
  });

  it('puts a snapshot in the place of what its follower has heard, and no more', async (t) => {
    const store = await open(t);
    const code = await createRoom(store);
    const first = await listen(store, code, (heard) => heard.names.length === 3 && heard.compact()).upTo(0);
    await Promise.all(numbered(5).map((name) => say(store, code, name)));
    await first.upTo(5);
    const later = await listen(store, code).upTo(5);
    assert.deepEqual([later.loaded.names, later.names], [numbered(3), numbered(5)]);
  });
}
