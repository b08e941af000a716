// New servers under a number of players: how soon inputs are relayed, and what that costs.
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS } from '../../src/rooms/rounds.js';
import { startRedis } from '../../test/support/redis.js';
import { until } from '../../test/support/until.js';
import { BotRoom } from './bot-room.js';
import { redisUsage, startInstance } from './instances.js';
import { Traffic } from './traffic.js';

export interface Load {
  players: number;
  /** Of each room. */
  size: number;
  /** With Redis, how many instances each room is spread over. Without it, one keeps the rooms in memory. */
  onRedis?: number;
  /** The play before the measure, and the measure's own. */
  warmUpMs: number;
  measureMs: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Milliseconds of CPU a second, as a share of one core. */
const coresBetween = (before, after) => (after.cpuMs - before.cpuMs) / (after.at - before.at);

export async function underLoad({ players, size, onRedis, warmUpMs, measureMs }: Load) {
  const redis = onRedis ? await startRedis() : undefined;
  const instances = await Promise.all(Array.from({ length: onRedis ?? 1 }, () => startInstance(redis)));
  const traffic = new Traffic();
  const rooms: BotRoom[] = [];

  async function read() {
    const at = performance.now();
    const states = rooms.flatMap((room) => room.players.map(({ game }) => game.state));
    const total = (figures: object[], name: string) => sum(figures.map((one) => one[name]));
    const totals = (figures: object[], ...names: string[]) =>
      Object.fromEntries([['at', at], ...names.map((name) => [name, total(figures, name)])]);
    const { user, system } = process.cpuUsage();
    return {
      bots: { ...totals(states, 'pieces', 'lines', 'sent', 'over'), cpuMs: (user + system) / 1000 },
      server: totals(await Promise.all(instances.map(({ usage }) => usage())), 'cpuMs', 'live', 'resident'),
      redis: redis && { at, ...(await redisUsage(redis)) },
    };
  }

  const idle = await read();
  const urls = instances.map(({ url }) => url);
  while (rooms.length * size < players) rooms.push(await BotRoom.fill(urls, size, traffic));
  for (const room of rooms) room.start();
  await sleep(COUNTDOWN_MS + warmUpMs);

  const before = await read();
  await sleep(500);
  traffic.begin();
  await sleep(measureMs);
  traffic.end();
  // The last inputs are still being gathered.
  await sleep(500);
  const after = await read();
  await until(() => !traffic.missing, 10_000).catch(() => {});
  for (const room of rooms) room.close();
  await Promise.all(instances.map(({ stop }) => stop()));
  await redis?.kill();

  const count = rooms.length * size;
  const rate = (part: string, name: string) =>
    (1000 * (after[part][name] - before[part][name])) / (after[part].at - before[part].at) / count;
  return {
    players: count,
    toppedOut: after.bots.over,
    missing: traffic.missing,
    medianMs: traffic.delayMs(0.5),
    slowMs: traffic.delayMs(0.95),
    cores: {
      server: coresBetween(before.server, after.server),
      bots: coresBetween(before.bots, after.bots),
      redis: redis && coresBetween(before.redis, after.redis),
    },
    /** For each player and second. */
    rates: {
      pieces: rate('bots', 'pieces'),
      lines: rate('bots', 'lines'),
      sent: rate('bots', 'sent'),
      inputs: traffic.inputs / traffic.seconds / count,
      messages: traffic.messages / traffic.seconds / count,
      bytes: traffic.bytes / traffic.seconds / count,
      appends: redis && rate('redis', 'appends'),
    },
    /** For each player, over the idle processes. */
    bytes: {
      live: (after.server.live - idle.server.live) / count,
      resident: (after.server.resident - idle.server.resident) / count,
      redis: redis && (after.redis.live - idle.redis.live) / count,
    },
    idleBytes: idle.server.resident / instances.length,
  };
}
