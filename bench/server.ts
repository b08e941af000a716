// npm run bench:server [-- --database --short --only games|table|start]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { largeTableRatios, startRatio } from './server/growth.js';
import { canPin } from './server/harness.js';
import { databases, folders } from './server/storage.js';
import { gamesASecond } from './server/throughput.js';

const { values: flags } = parseArgs({
  options: {
    database: { type: 'boolean' },
    short: { type: 'boolean' },
    only: { type: 'string', multiple: true },
  },
});

const LEAST_GAMES_A_SECOND = flags.database ? 400 : 600;
const MOST_TABLE_RATIO = 3;
const MOST_START_RATIO = 2;

const sizes = flags.short
  ? { tables: 8, entries: [1000, 10_000], days: [3, 30] }
  : { tables: 24, entries: [1000, 100_000], days: [30, 300] };

const measures = {
  games: {
    target: `at least ${LEAST_GAMES_A_SECOND} a second`,
    isMet: async (storage) => (await gamesASecond(storage, sizes.tables)) >= LEAST_GAMES_A_SECOND,
  },
  table: {
    target: `ratios of at most ${MOST_TABLE_RATIO}`,
    isMet: async (storage) =>
      Math.max(...(await largeTableRatios(storage, sizes.entries))) <= MOST_TABLE_RATIO,
  },
  start: {
    target: `a ratio of at most ${MOST_START_RATIO}`,
    isMet: async (storage) => (await startRatio(storage, sizes.days)) <= MOST_START_RATIO,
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
for (const { target, isMet } of chosen.map((name) => measures[name])) {
  const met = await isMet(storage);
  console.log(`  ${met ? 'Met' : 'MISSED'}: ${target}\n`);
  if (!met) process.exitCode = 1;
}
await storage.stop();
