// One of two instances is killed under the page's own clients, behind a proxy that goes on offering it.
import { setTimeout as sleep } from 'node:timers/promises';
import { readReplay, type Replay } from '../../src/replay/format.js';
import { GATHER_MS } from '../../src/rooms/protocol.js';
import { roomBot, type RoomBot } from '../../test/support/room-bot.js';
import { enterRoom } from '../../test/support/room-sockets.js';
import { startProxy } from '../../test/support/slow-proxy.js';
import { until } from '../../test/support/until.js';
import { startInstance } from './instances.js';

function inputsOf(replay: Replay) {
  const { times, actions } = readReplay(replay);
  return actions.map((action, index) => `${times[index]} ${action}`);
}

/** Keeps a replay only while it grows: a client that gave up inputs for the room's copy would agree with that copy. */
function record({ client }: RoomBot) {
  let made = client.replay!;
  client.view$.subscribe(() => {
    if (client.replay?.inputs.startsWith(made.inputs)) made = client.replay;
  });
  return () => inputsOf(made);
}

/** Resolves when each has seen each other lock a piece that was still to come. */
function allSeenPlaying(bots: RoomBot[]) {
  const pieces = bots.map(({ view }) => view.state!.pieces);
  const sees = ({ client }: RoomBot) =>
    bots.every(({ id }, index) => client.stateOf(id)!.pieces > pieces[index]);
  return until(() => bots.every(sees));
}

export async function killOneOfTwo(redis: { url: string }, size: number, victim: number) {
  const instances = await Promise.all([startInstance(redis), startInstance(redis)]);
  const proxy = await startProxy(instances.map(({ url }) => url));
  const bots: RoomBot[] = [];
  while (bots.length < size)
    bots.push(await roomBot(`${proxy.origin}/rooms`, { code: bots[0]?.code, level: 4 }));
  bots[0].start();
  await Promise.all(bots.map((bot) => bot.until(({ seconds }) => seconds! >= 2)));
  const records = bots.map(record);
  const cut = new Set<RoomBot>();
  for (const bot of bots)
    bot.client.view$.subscribe(({ connection }) => connection === 'lost' && cut.add(bot));
  await sleep(1000 * Math.random());

  const killedAt = performance.now();
  await Promise.all([instances[victim].stop('SIGKILL'), allSeenPlaying(bots)]);
  const resumedMs = performance.now() - killedAt;
  if (cut.size !== size / 2) throw new Error(`${cut.size} of ${size} players lost their sockets.`);

  await sleep(1000);
  const made = records.map((inputs) => inputs());
  await sleep(10 * GATHER_MS);
  const { room, socket } = await enterRoom(instances[1 - victim].url, {
    code: bots[0].code,
    spectator: true,
  });
  const lost = bots.flatMap(({ id }, player) => {
    const { game, forfeited } = room.entrantOf(id)!;
    if (forfeited) throw new Error('A player forfeited.');
    const kept = inputsOf(game.replay);
    return made[player].filter((input, index) => input !== kept[index]);
  });

  socket.terminate();
  for (const bot of bots) bot.close();
  await Promise.all([proxy.close(), ...instances.map(({ stop }) => stop())]);
  return { resumedMs, inputs: made.flat().length, lost: lost.length };
}
