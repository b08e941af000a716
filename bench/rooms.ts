// npm run bench:rooms [-- --short --only keys|players|growth|kill|watcher]
// `--only players` takes other loads: `--players N`, in rooms of `--size N`, and over `--redis N` instances.
// `--only kill` takes `--size N` too.
// Its flags for Node keep the garbage collector of the bots off the server's core, and make it run seldom.
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { startRedis } from '../test/support/redis.js';
import { startRooms } from '../test/support/room-pages.js';
import { killOneOfTwo } from './rooms/failover.js';
import { underLoad, type Load } from './rooms/load.js';
import { roomLatencies, soloLatencies, watchersCpu } from './rooms/pages.js';
import { canPin, inTurns } from './server/harness.js';
import { median, quantile } from './statistics.js';

const { values: flags } = parseArgs({
  options: {
    short: { type: 'boolean' },
    only: { type: 'string', multiple: true },
    players: { type: 'string', multiple: true },
    size: { type: 'string', default: '8' },
    redis: { type: 'string', default: '0' },
  },
});

const DELAY_MS = 200;
const MOST_KEY_RATIO = 1.2;
const LEAST_PLAYERS = 1000;
const MOST_RELAY_MS = 150;
/** Flat, give or take the noise. */
const MOST_GROWTH = 1.1;
const MOST_RESUME_MS = 3000;
const MOST_WATCHER_RATIO = 8;

const ROUNDS = flags.short ? 1 : 5;
/** A room of 8 fills its log in about 30 s, so each is compacted within a measure. */
const TIMES = flags.short ? { warmUpMs: 2000, measureMs: 5000 } : { warmUpMs: 5000, measureMs: 30_000 };

const percent = (cores: number) => `${(100 * cores).toFixed(0)}%`;
const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

async function carry(load: Omit<Load, keyof typeof TIMES>, times = TIMES) {
  const result = await underLoad({ ...load, ...times });
  const { players, medianMs, slowMs, missing, toppedOut, cores, rates, bytes } = result;
  const ofRedis = (text: () => string) => (load.onRedis ? text() : '');
  console.log(
    [
      `${players} players in rooms of ${load.size}${ofRedis(() => `, Redis and ${load.onRedis} of the server`)}: ` +
        `relayed in ${medianMs} ms, 95% in ${slowMs} ms; ${missing} arrivals missing, ${toppedOut} topped out`,
      `Of a core: server ${percent(cores.server)}, bots ${percent(cores.bots)}${ofRedis(() => `, Redis ${percent(cores.redis)}`)}`,
      `A player's second: ${rates.pieces.toFixed(2)} pieces, ${rates.inputs.toFixed(1)} inputs, ` +
        `${rates.lines.toFixed(2)} rows cleared, ${rates.sent.toFixed(2)} sent; ` +
        `hears ${rates.messages.toFixed(0)} messages of ${kB(rates.bytes)} in all${ofRedis(() => `; ${rates.appends.toFixed(1)} appends`)}`,
      `For each player: ${((1000 * cores.server) / players).toFixed(2)} ms/s of the server's CPU, ${kB(bytes.live)} in use, ` +
        `${kB(bytes.resident)} resident over an idle ${(result.idleBytes / 1e6).toFixed(0)} MB${ofRedis(() => `; ${kB(bytes.redis)} in Redis`)}`,
    ].join('\n    '),
  );
  return result;
}

async function withPages(measure) {
  const rooms = await startRooms();
  return measure(rooms).finally(() => rooms.close());
}

/** Each gives its targets, and whether they are met. */
const measures = {
  async keys() {
    const [solo, room] = await withPages((rooms) =>
      inTurns([soloLatencies, roomLatencies], 3 * ROUNDS, (latencies) => latencies(rooms, DELAY_MS)),
    );
    return [0.5, 0.95].map((share) => {
      const [alone, together] = [solo, room].map((rounds) => quantile(rounds.flat(), share));
      console.log(
        `Keydown to changed DOM, ${100 * share}th percentile of ${room.flat().length}: ${together.toFixed(1)} ms in a room, ${alone.toFixed(1)} ms alone`,
      );
      return [
        `at most ${MOST_KEY_RATIO}× (${(together / alone).toFixed(2)}×)`,
        together <= MOST_KEY_RATIO * alone,
      ];
    });
  },
  async players() {
    const [size, onRedis] = [Number(flags.size), Number(flags.redis) || undefined];
    if (flags.players) {
      for (const players of flags.players) await carry({ players: Number(players), size, onRedis });
      return [];
    }
    const targets = [];
    for (const load of [{ size: 8 }, { size: 32 }, { size: 8, onRedis: 1 }, { size: 32, onRedis: 1 }]) {
      const { slowMs, missing } = await carry({ players: LEAST_PLAYERS, ...load });
      const where = `in rooms of ${load.size}${load.onRedis ? ' through Redis' : ''}`;
      targets.push([`95% in ${MOST_RELAY_MS} ms ${where}`, slowMs <= MOST_RELAY_MS && !missing]);
    }
    return targets;
  },
  async growth() {
    const times = { ...TIMES, warmUpMs: 4 * TIMES.warmUpMs };
    const few = await carry({ players: 13 * 8, size: 8 }, times);
    const many = await carry({ players: 130 * 8, size: 8 }, times);
    // A server that falls behind does less for each player.
    if (many.medianMs > MOST_RELAY_MS) return [['keeping up with the larger load', false]];
    return Object.entries({
      CPU: many.cores.server / few.cores.server / 10,
      'memory in use': many.bytes.live / few.bytes.live,
      'resident memory': many.bytes.resident / few.bytes.resident,
    }).map(([name, ratio]) => [`flat ${name} for each player (${ratio.toFixed(2)}×)`, ratio <= MOST_GROWTH]);
  },
  async kill() {
    const redis = await startRedis();
    const kills = [];
    for (let round = 0; round < 2 * ROUNDS; round++)
      kills.push(await killOneOfTwo(redis, Number(flags.size), round % 2));
    await redis.kill();
    const total = (name: string) => kills.reduce((sum, kill) => sum + kill[name], 0);
    const times = kills.map(({ resumedMs }) => Math.round(resumedMs));
    console.log(`After a kill, all see all play again in ${median(times)} ms (rounds ${times.join(', ')})`);
    return [
      [`no input lost (${total('lost')} of ${total('inputs')})`, !total('lost')],
      [`within ${MOST_RESUME_MS} ms each time`, Math.max(...times) <= MOST_RESUME_MS],
    ];
  },
  async watcher() {
    const [rounds] = await withPages((rooms) => inTurns([rooms], ROUNDS, watchersCpu));
    const [watching, playing] = ['watching', 'playing'].map((name) =>
      median(rounds.map((round) => round[name])),
    );
    const ratios = rounds.map((round) => round.watching / round.playing);
    console.log(
      `CPU of a watcher of 32 wells: ${watching.toFixed(0)} ms/s, of a solo game ${playing.toFixed(0)} ms/s (rounds ${ratios.map((ratio) => ratio.toFixed(1)).join(', ')})`,
    );
    return [
      [
        `at most ${MOST_WATCHER_RATIO}× (${median(ratios).toFixed(2)}×)`,
        median(ratios) <= MOST_WATCHER_RATIO,
      ],
    ];
  },
};

const chosen = flags.only ?? Object.keys(measures);
const unknown = chosen.find((name) => !Object.hasOwn(measures, name));
if (unknown)
  throw new Error(`There is no measure "${unknown}". Choose from ${Object.keys(measures).join(', ')}.`);

console.log(
  `${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}, the server ${canPin ? 'on one core' : 'not held to one core'}`,
);
for (const name of chosen) {
  for (const [target, isMet] of await measures[name]()) {
    console.log(`  ${isMet ? 'Met' : 'MISSED'}: ${target}`);
    if (!isMet) process.exitCode = 1;
  }
}
