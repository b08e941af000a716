// A real room server on loopback, whose clock and repeating timers the test moves.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { MemoryStore } from '../../src/server/rooms/stores/memory-store.js';
import { RoomServer } from '../../src/server/rooms/room-server.js';
import { readSettings } from '../../src/server/settings.js';
import { Bans } from '../../src/server/tables/bans.js';
import { enterRoom, RoomSocket } from '../support/room-sockets.js';

export async function openRooms(t, options = {}) {
  t.mock.timers.enable({ apis: ['setInterval'] });
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const log: string[] = [];
  const store = new MemoryStore();
  const archive = { bans: t.mock.fn(async () => new Bans()) };
  const settings = readSettings({ ...options, log: (line) => log.push(line) });
  const rooms = new RoomServer(settings, store, archive);
  const server = createServer().on('upgrade', (...event) => rooms.upgrade(...event));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => rooms.close().then(() => server.close()));
  const url = `http://127.0.0.1:${server.address().port}/rooms`;
  const enter = (fields = {}, options = {}) => enterRoom(url, fields, options);

  /** The first is the host. */
  async function gather(...names: string[]) {
    const people = [await enter({ name: names[0] })];
    for (const name of names.slice(1)) people.push(await enter({ name, code: people[0].code }));
    await people[0].until(({ state }) => state.members.length === names.length);
    return people;
  }

  /** Those in `alive` show a sign of life every second. */
  async function pass(seconds: number, alive: RoomSocket[] = []) {
    for (let second = 0; second < seconds; second++) {
      await Promise.all(alive.map(heardOut));
      now += 1000;
      t.mock.timers.tick(1000);
      await new Promise(setImmediate);
    }
  }

  const refusalOf = async (fields = {}, options = {}) => (await enter(fields, options)).refusals[0]?.code;
  return { url, log, store, archive, rooms, enter, refusalOf, gather, pass };
}

/** Resolves once the server has read all that the socket has sent. */
export function heardOut({ socket, closed }: RoomSocket) {
  socket.ping();
  return Promise.race([once(socket, 'pong'), closed]);
}

/** A player's next report, with all its moves at the game time 0. */
export function movesOf({ room }: RoomSocket, from: number, ...moves: string[]) {
  const inputs = moves.map((move) => [0, move]);
  return { type: 'moves', round: room.state.round.startsAt, from, inputs, until: 0 };
}
