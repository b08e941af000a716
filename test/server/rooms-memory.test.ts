import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MemoryStore } from '../../src/server/rooms/stores/memory-store.js';
import { ROOM_LIFE_MS } from '../../src/server/rooms/stores/store.js';
import { createRoom, listen, roomStoreContract, say } from './room-store-contract.js';

describe('rooms in memory', () => {
  roomStoreContract(() => new MemoryStore());

  it('ends a room ten minutes after its last entry, though nobody asks for it', async (t) => {
    t.mock.timers.enable({ apis: ['setInterval'] });
    let now = 0;
    const store = new MemoryStore(() => now);
    const code = await createRoom(store);
    const heard = listen(store, code);
    for (const name of ['a', 'b']) {
      now += ROOM_LIFE_MS - 1;
      await say(store, code, name);
    }
    now += ROOM_LIFE_MS;
    t.mock.timers.tick(60_000);
    assert.deepEqual([await heard.ended(), heard.names], ['missing', ['a', 'b']]);
  });
});
