import { readFileSync } from 'node:fs';
import { playGame } from '../../test/support/submissions.js';
import { median } from '../statistics.js';
import { canPin, start, submitAll } from './harness.js';

const ROUNDS = 5;
const COPIES = 100 / ROUNDS;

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

/** The slower of two rates: while five rounds fill the tables, the first as a warm-up, and in five more once they are full. */
export async function gamesASecond(storage, tables: number) {
  const games = fiveMinuteGames(tables);
  const server = await start(
    ...(await storage.create()),
    '--categories',
    games.map(({ category }) => category).join(),
  );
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
  console.log(`Five-minute games of ${inputs} inputs in ${tables} tables`);
  return Math.min(
    report('checked, and every one stored', rounds.slice(1, ROUNDS)),
    report('checked against full tables', rounds.slice(ROUNDS)),
  );
}
