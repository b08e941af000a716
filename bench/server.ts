// npm run bench:server [-- --database]: the built command over HTTP, held to one core where taskset exists.
import { spawnSync } from 'node:child_process';
import { Agent, request } from 'node:http';
import { cpus } from 'node:os';
import { startPostgres } from '../test/support/postgres.js';
import { COMMAND, startScoreboard, temporaryFolder } from '../test/support/scoreboard.js';
import { playGame, submission } from '../test/support/submissions.js';

const GAMES = 400;
const ROUNDS = 5;
const CLIENTS = 8;
const LISTS = 500;
const LEAST_GAMES_A_SECOND = 300;
const MOST_LIST_RATIO = 1.5;

const canPin = spawnSync('taskset', ['-c', '0', 'true']).status === 0;
const launcher = [...(canPin ? ['taskset', '-c', '0'] : []), process.execPath, COMMAND];
const postgres = process.argv.includes('--database') ? await startPostgres() : undefined;
const agent = new Agent({ keepAlive: true });
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function start(...flags: string[]) {
  const storage = postgres ? ['--database', await postgres.createDatabase()] : ['--data', temporaryFolder()];
  return startScoreboard([...storage, '--rate-limit', '1000000', ...flags], { launcher });
}

/** node:http, since fetch would cost more than the server does. */
const send = (url: string, body?: string) =>
  new Promise<number>((resolve, reject) => {
    request(url, { agent, method: body ? 'POST' : 'GET' }, (response) => {
      const status = response.statusCode!;
      response
        .resume()
        .on('end', () => (status <= 201 ? resolve(status) : reject(new Error(`Got ${status}.`))));
    })
      .on('error', reject)
      .end(body);
  });

async function submitAll(url: string, games: object[]) {
  const bodies = games.map((game) => JSON.stringify(game));
  let stored = 0;
  const began = performance.now();
  const client = async () => {
    for (let body; (body = bodies.pop());) if ((await send(url, body)) === 201) stored++;
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return { perSecond: (games.length * 1000) / (performance.now() - began), stored };
}

/** A quarter for each rule set, so that every one ranks and is written to disk. */
function fiveMinuteGames() {
  const games = [];
  for (let seed = 0; games.length < GAMES; seed++) {
    const rules = (['arcade', 'squared', 'scatter', 'modern'] as const)[games.length % 4];
    // The bot is quick: at the usual speed it would reach levels that end it within five minutes.
    const game = playGame(`game-${seed}`, { options: { rules, speed: 0.25 }, timeMs: 300_000 });
    if (game.timeMs >= 300_000) games.push({ ...game, key: 'key' });
  }
  return games;
}

async function gamesASecond() {
  const games = fiveMinuteGames();
  const categories = [...new Set(games.map(({ category }) => category))].join();
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) {
    const server = await start('--categories', categories);
    const { perSecond, stored } = await submitAll(server.url, games);
    if (stored !== GAMES) throw new Error(`Only ${stored} of ${GAMES} games were stored.`);
    rates.push(Math.round(perSecond));
    await server.stop();
  }
  const inputs = median(games.map(({ replay }) => replay.count));
  console.log(
    `Five-minute games (${inputs} inputs) checked and stored a second, by a new server each round:`,
  );
  console.log(`  ${median(rates)} (rounds: ${rates.join(', ')}; at least ${LEAST_GAMES_A_SECOND} wanted)`);
  return median(rates);
}

/** A table keeps 100 entries, so more entries means more tables. */
async function serverWithTables(count: number) {
  const seeds = Array.from({ length: count }, (_, table) => `table-${table}`);
  const server = await start('--categories', seeds.map((seed) => `arcade;seed=${seed}`).join());
  const games = seeds.flatMap((seed) =>
    Array.from({ length: 100 }, (_, index) =>
      submission(`${seed}-${index}`, { options: { seed }, pieces: 1, delayMs: index }),
    ),
  );
  const { stored } = await submitAll(server.url, games);
  if (stored !== games.length) throw new Error(`Only ${stored} of ${games.length} entries were stored.`);
  return { ...server, stored, times: [] as number[] };
}

async function listRatio() {
  const servers = [await serverWithTables(10), await serverWithTables(100)];
  // In turns, so that both meet the same noise.
  for (let list = 0; list < LISTS; list++) {
    for (const { url, times } of servers) {
      const began = performance.now();
      await send(`${url}?category=arcade%3Bseed%3Dtable-${list % 10}&limit=100`);
      times.push(performance.now() - began);
    }
  }
  for (const { stored, times, stop } of servers) {
    console.log(`A list of 100, with ${stored} entries stored: ${median(times).toFixed(2)} ms`);
    await stop();
  }
  const ratio = median(servers[1].times) / median(servers[0].times);
  console.log(`  ratio ${ratio.toFixed(2)} (at most ${MOST_LIST_RATIO} wanted)`);
  return ratio;
}

const cores = canPin ? 'one core' : 'not held to one core';
console.log(`${cpus()[0].model}, Node ${process.version}, ${postgres ? 'PostgreSQL' : 'files'}, ${cores}`);
const met = [(await gamesASecond()) >= LEAST_GAMES_A_SECOND, (await listRatio()) <= MOST_LIST_RATIO];
await postgres?.stop();
process.exitCode = met.every(Boolean) ? 0 : 1;
