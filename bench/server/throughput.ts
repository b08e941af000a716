import { readFileSync } from 'node:fs';
import { playGame } from '../../test/support/submissions.js';
import { DEFAULTS } from '../../src/server/options.js';
import { median } from '../statistics.js';
import { canPin, inTurns, start, submitAll, type Build } from './harness.js';

const ROUNDS = 25;
const COPIES = 20;

/** The bot is quick: at the usual speed it would reach levels that end it within five minutes. */
function fiveMinuteGames(count: number) {
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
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

/** Each build's rate in each round, after a round to warm up. Every game is stored. */
export async function gamesASecond(storage, builds: Build[], tables: number) {
  const games = fiveMinuteGames(tables);
  const flags = [
    '--keep',
    String(DEFAULTS.keep),
    '--categories',
    games.map(({ category }) => category).join(),
  ];
  const servers = [];
  for (const build of builds)
    servers.push({ ...(await start(build, ...(await storage.create(build)), ...flags)), rounds: 0 });

  const measured = await inTurns(servers, 1 + ROUNDS, async (server) => {
    const first = 1 + COPIES * server.rounds++;
    const sent = Array.from({ length: COPIES }, (_, copy) =>
      games.map((game) => delayed(game, first + copy)),
    ).flat();
    const cpuBefore = cpuSeconds(server.pid);
    const rate = await submitAll(server.url, sent);
    return { rate, cpuRate: sent.length / (cpuSeconds(server.pid) - cpuBefore) };
  });
  for (const { stop } of servers) await stop();

  console.log(
    `Five-minute games of ${median(games.map(({ replay }) => replay.count))} inputs in ${tables} tables`,
  );
  return measured.map(([, ...rounds], place) => {
    const rates = rounds.map(({ rate }) => Math.round(rate));
    const cpu = canPin ? `; ${Math.round(median(rounds.map(({ cpuRate }) => cpuRate)))} a CPU second` : '';
    console.log(
      `  ${builds[place].name}: ${median(rates)} a second (${Math.min(...rates)} to ${Math.max(...rates)}${cpu})`,
    );
    return rates;
  });
}
