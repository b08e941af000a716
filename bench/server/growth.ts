// What grows with the stored entries. The two servers of a comparison take turns, so both meet the same noise.
import { readFileSync } from 'node:fs';
import { DAY_MS } from '../../src/scores/model/period.js';
import { drops } from '../../test/support/submissions.js';
import { median } from '../statistics.js';
import { canPin, inTurns, OURS, send, start, timed, type Build } from './harness.js';

const REQUESTS = 300;
const STARTS = 15;
const FIRST_LISTS = 7;
const RULES = ['arcade', 'squared', 'scatter', 'modern'];

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Prints the medians for the small and the large case, and gives their ratio. */
function ratioOf(title: string, cases: { label: string; times: number[] }[]) {
  const [small, large] = cases.map(({ times }) => median(times));
  const figures = cases.map(({ label, times }) => `${median(times).toFixed(2)} ms with ${label}`);
  console.log(`${title}: ${figures.join(', ')}; ratio ${(large / small).toFixed(2)}`);
  return large / small;
}

const contestOf = (size: number) => ['--keep', String(size), '--periods', 'week', '--best-per-player'];

/** The scores are in no order, as they would have arrived, except that the lowest come first. */
const playersOf = (size: number) =>
  range(size).map((index) => ({
    id: `entry-${index}`,
    name: `Player ${index}`,
    score: index < REQUESTS ? 100 : 1000 + ((index * 7919) % size),
  }));

/** Each build's median time for the first request after a start, in milliseconds. */
export async function firstListTimes(storage, builds: Build[], size: number) {
  const cases = [];
  for (const build of builds) cases.push({ build, flags: await storage.create(build, playersOf(size)) });
  const measured = await inTurns(cases, FIRST_LISTS, async ({ build, flags }) => {
    const server = await start(build, ...flags, ...contestOf(size));
    let answer;
    const time = await timed(async () => (answer = await send(server.url)));
    if (JSON.parse(answer).length !== 100) throw new Error(`Not a full list: ${answer}`);
    await server.stop();
    return time;
  });
  console.log(`The first list of a table of ${size}`);
  return measured.map((times, place) => {
    console.log(
      `  ${builds[place].name}: ${Math.round(median(times))} ms (${times.map(Math.round).join(', ')})`,
    );
    return median(times);
  });
}

/** Each submission ranks near the table's end. */
async function fullContest(storage, size: number) {
  const server = await start(OURS, ...(await storage.create(OURS, playersOf(size))), ...contestOf(size));
  return { ...server, size, label: `${size} entries`, lists: [], submissions: [] };
}

export async function largeTableRatios(storage, sizes: number[]) {
  const servers = [await fullContest(storage, sizes[0]), await fullContest(storage, sizes[1])];
  for (const index of range(REQUESTS)) {
    const body = JSON.stringify(drops(`game-${index}`, 2, { name: `Newcomer ${index}` }));
    for (const { url, size, lists, submissions } of servers) {
      let answer;
      submissions.push(await timed(async () => (answer = await send(url, body, 201))));
      if (JSON.parse(answer).rank !== size - REQUESTS + index + 1) throw new Error(`Wrong rank: ${answer}`);
      lists.push(await timed(() => send(`${url}?period=week`)));
    }
  }
  for (const { stop } of servers) await stop();
  return [
    ratioOf(
      'A list of 100',
      servers.map(({ label, lists }) => ({ label, times: lists })),
    ),
    ratioOf(
      'A submission with its rank',
      servers.map(({ label, submissions }) => ({ label, times: submissions })),
    ),
  ];
}

function pastDays(days: number) {
  return range(days).flatMap((back) => {
    const date = new Date(Date.now() - (back + 1) * DAY_MS).toISOString();
    return RULES.flatMap((rules) => {
      const category = `${rules};seed=daily:${date.slice(0, 10)}`;
      return range(100).map((index) => ({ id: `${rules}-${back}-${index}`, category, date }));
    });
  });
}

function megabytesOf(pid: number) {
  return canPin ? Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024 : NaN;
}

/** For each build, how its start and its memory after a list grow from few tables to many. */
export async function startGrowth(storage, builds: Build[], dayCounts: number[]) {
  const cases = [];
  for (const build of builds) {
    for (const days of dayCounts) cases.push({ build, flags: await storage.create(build, pastDays(days)) });
  }
  const yesterday = new URLSearchParams({ category: pastDays(1)[0].category });
  const measured = await inTurns(cases, STARTS, async ({ build, flags }) => {
    let server;
    const ms = await timed(async () =>
      send(new URL('/health', (server = await start(build, ...flags)).url).href),
    );
    await send(`${server.url}?${yesterday}`);
    const MB = megabytesOf(server.pid);
    await server.stop();
    return { ms, MB };
  });
  console.log(
    `A start and /health, and the memory after a list, with ${dayCounts.join(' and ')} days of ${RULES.length} tables`,
  );
  return builds.map(({ name }, place) =>
    ['ms', 'MB'].map((unit) => {
      const [few, many] = measured.slice(2 * place).map((figures) => median(figures.map((one) => one[unit])));
      console.log(
        `  ${name}: ${few.toFixed(1)} and ${many.toFixed(1)} ${unit}; ratio ${(many / few).toFixed(2)}`,
      );
      return many / few;
    }),
  );
}
