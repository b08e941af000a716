// npm run bench:server [-- --database --short --beside DIST --only games|first|table|start]
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { firstListTimes, largeTableRatios, startGrowth } from './server/growth.js';
import { canPin, OURS } from './server/harness.js';
import { databases, folders } from './server/storage.js';
import { gamesASecond } from './server/throughput.js';
import { median } from './statistics.js';

const { values: flags } = parseArgs({
  options: {
    database: { type: 'boolean' },
    short: { type: 'boolean' },
    beside: { type: 'string' },
    only: { type: 'string', multiple: true },
  },
});

const LEAST_GAMES_A_SECOND = flags.database ? 400 : 600;
const MOST_TABLE_RATIO = 3;
const MOST_START_RATIO = 2;
/** Beside the build of 0.1.0. */
const LEAST_GAMES_RATIO = 0.9;
const LEAST_FIRST_LIST_RATIO = 10;
/** Medians of the same start differ by about this much. */
const START_NOISE = 1.05;

const builds = [OURS];
if (flags.beside) builds.push({ name: flags.beside, command: resolve(flags.beside, 'tetris-scoreboard.js') });

const sizes = flags.short
  ? { tables: 8, entries: [1000, 10_000], days: [3, 30] }
  : { tables: 24, entries: [1000, 100_000], days: [30, 300] };

const beside = (target: string, ratio: number, isMet: boolean) =>
  flags.beside ? [[`${target} (${ratio.toFixed(2)}×)`, isMet]] : [];

/** Each gives its targets, and whether they are met. */
const measures = {
  async games(storage) {
    const [ours, other = []] = await gamesASecond(storage, builds, sizes.tables);
    const ratio = median(ours.map((rate, round) => rate / other[round]));
    return [
      [`at least ${LEAST_GAMES_A_SECOND} a second`, median(ours) >= LEAST_GAMES_A_SECOND],
      ...beside(`at least ${LEAST_GAMES_RATIO}× the other's rate`, ratio, ratio >= LEAST_GAMES_RATIO),
    ];
  },
  async first(storage) {
    const [ours, other] = await firstListTimes(storage, builds, sizes.entries[1]);
    return beside(
      `${LEAST_FIRST_LIST_RATIO}× as fast as the other`,
      other / ours,
      other / ours >= LEAST_FIRST_LIST_RATIO,
    );
  },
  async table(storage) {
    const ratios = await largeTableRatios(storage, sizes.entries);
    return [[`ratios of at most ${MOST_TABLE_RATIO}`, Math.max(...ratios) <= MOST_TABLE_RATIO]];
  },
  async start(storage) {
    const [ours, other = []] = await startGrowth(storage, builds, sizes.days);
    const faster = Math.max(...ours.map((ratio, place) => ratio / other[place]));
    return [
      [`a start's ratio of at most ${MOST_START_RATIO}`, ours[0] <= MOST_START_RATIO],
      ...beside('no faster growth than the other', faster, faster <= START_NOISE),
    ];
  },
};

const chosen = flags.only ?? Object.keys(measures);
const unknown = chosen.find((name) => !Object.hasOwn(measures, name));
if (unknown)
  throw new Error(`There is no measure "${unknown}". Choose from ${Object.keys(measures).join(', ')}.`);

const storage = flags.database ? await databases() : folders();
console.log(
  `${cpus()[0].model}, Node ${process.version}, ${storage.name}, ${canPin ? 'one core' : 'not held to one core'}`,
);
for (const name of chosen) {
  for (const [target, isMet] of await measures[name](storage)) {
    console.log(`  ${isMet ? 'Met' : 'MISSED'}: ${target}`);
    if (!isMet) process.exitCode = 1;
  }
}
await storage.stop();
