// npm run bench:server [-- --database]: the built command over HTTP, held to one core where taskset exists.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { cpus } from 'node:os';
import { text } from 'node:stream/consumers';
import { startPostgres } from '../test/support/postgres.js';
import { COMMAND, startScoreboard, temporaryFolder } from '../test/support/scoreboard.js';
import { playGame, submission } from '../test/support/submissions.js';
import { median } from './statistics.js';

const GAMES = 24;
const ROUNDS = 5;
const COPIES = 100 / ROUNDS;
const CLIENTS = 32;
const LISTS = 500;
const LEAST_GAMES_A_SECOND = 300;
const MOST_LIST_RATIO = 1.5;

const canPin = spawnSync('taskset', ['-c', '0', 'true']).status === 0;
const launcher = [...(canPin ? ['taskset', '-c', '0'] : []), process.execPath, COMMAND];
const postgres = process.argv.includes('--database') ? await startPostgres() : undefined;
const agent = new Agent({ keepAlive: true });

async function start(...flags: string[]) {
  const storage = postgres ? ['--database', await postgres.createDatabase()] : ['--data', temporaryFolder()];
  return startScoreboard([...storage, '--rate-limit', '1000000', ...flags], { launcher });
}

/** Through node:http, since fetch would cost more than the server does. */
async function send(url: string, body?: string, status = 200) {
  const [response] = await once(request(url, { agent, method: body ? 'POST' : 'GET' }).end(body), 'response');
  const answer = await text(response);
  if (response.statusCode !== status) throw new Error(`Got ${response.statusCode}: ${answer}`);
}

/** Gives how many were answered a second. */
async function submitAll(url: string, games: object[], status = 201) {
  const bodies = games.map((game) => JSON.stringify(game));
  const began = performance.now();
  const client = async () => {
    while (bodies.length > 0) await send(url, bodies.pop(), status);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return (games.length * 1000) / (performance.now() - began);
}

/** The bot is quick: at the usual speed it would reach levels that end it within five minutes. */
function fiveMinuteGames() {
  const games = [];
  for (let seed = 0; games.length < GAMES; seed++) {
    const rules = (['arcade', 'squared', 'scatter', 'modern'] as const)[games.length % 4];
    const game = playGame('', { options: { rules, speed: 0.25, seed: `game-${seed}` }, timeMs: 300_000 });
    if (game.timeMs >= 300_000) games.push(game);
  }
  return games;
}

/** Planning a game takes far longer than checking it, so another wait before its first input makes a new one. */
function delayed(game, waitMs: number) {
  const timeMs = game.timeMs + waitMs;
  const replay = { ...game.replay, inputs: waitMs.toString(36) + game.replay.inputs, timeMs };
  return { ...game, id: `${replay.options.seed}-${waitMs}`, key: 'key', timeMs, replay };
}

/** Linux counts in hundredths of a second. */
function cpuSeconds(pid: number) {
  if (!canPin) return NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) / 100;
}

/** The slower of two rates: while five rounds fill the tables, the first as a warm-up, and in five more once they are full. */
async function gamesASecond() {
  const games = fiveMinuteGames();
  const server = await start('--categories', games.map(({ category }) => category).join());
  const rounds = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const waits = Array.from({ length: COPIES }, (_, copy) => 1 + round * COPIES + copy);
    const sent = waits.flatMap((waitMs) => games.map((game) => delayed(game, waitMs)));
    const cpuBefore = cpuSeconds(server.pid);
    const rate = await submitAll(server.url, sent, round < ROUNDS ? 201 : 200);
    rounds.push({ rate, cpuRate: sent.length / (cpuSeconds(server.pid) - cpuBefore) });
  }
  await server.stop();

  const report = (title: string, measured) => {
    const rates = measured.map(({ rate }) => Math.round(rate));
    const cpu = canPin ? `; ${Math.round(median(measured.map(({ cpuRate }) => cpuRate)))} a CPU second` : '';
    console.log(`  ${title}: ${median(rates)} a second (rounds: ${rates.join(', ')}${cpu})`);
    return median(rates);
  };
  const inputs = median(games.map(({ replay }) => replay.count));
  console.log(`Five-minute games of ${inputs} inputs (at least ${LEAST_GAMES_A_SECOND} a second wanted)`);
  return Math.min(
    report('checked, and every one stored', rounds.slice(1, ROUNDS)),
    report('checked against full tables', rounds.slice(ROUNDS)),
  );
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
  await submitAll(server.url, games);
  return { ...server, stored: games.length, times: [] as number[] };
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
