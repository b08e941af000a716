import { describe } from 'node:test';
import { MemoryStore } from '../../src/server/rooms/stores/memory-store.js';
import { roomStoreContract } from './room-store-contract.js';

describe('rooms in memory', () => {
  roomStoreContract((t) => {
    const store = new MemoryStore();
    t.after(() => store.close());
    return store;
  });
});
