// Measures the versus bot, and fails if it misses a mark. `--short` plays a tenth of the pieces and 3 rounds.
import { parseArgs } from 'node:util';
import { LEVELS } from '../src/bot/levels.js';
import { attackOf } from '../src/engine/versus.js';
import { playRound, playTurn, versusGame } from '../test/engine/bot-play.js';
import { median } from './statistics.js';

const { short } = parseArgs({ options: { short: { type: 'boolean' } } }).values;
const PIECES = short ? 500 : 5000;
const ROUNDS = short ? 3 : 10;
const TOP_LEVEL = LEVELS.length;

const LEAST_ROWS_A_PIECE = 0.5;
const MOST_CPU_MS = 50;
const LEAST_SHARE_OF_WINS = 0.8;

function playAlone(level: number, pieces: number) {
  let state = versusGame('bench');
  let rows = 0;
  const cpuMs: number[] = [];
  while (state.pieces < pieces && !state.over) {
    const before = process.cpuUsage();
    state = playTurn(state, level);
    const { user, system } = process.cpuUsage(before);
    cpuMs.push((user + system) / 1000);
    // `state.sent` would count the time bonus.
    rows += attackOf(state.lastLock!.clear);
  }
  return { state, rowsAPiece: rows / state.pieces, cpuMs: median(cpuMs) };
}

function check(isMet: boolean, mark: string): void {
  console.log(`${isMet ? 'ok    ' : 'MISSED'} ${mark}`);
  if (!isMet) process.exitCode = 1;
}

for (let level = 1; level <= TOP_LEVEL; level++) {
  const { state, rowsAPiece, cpuMs } = playAlone(level, level === TOP_LEVEL ? PIECES : PIECES / 5);
  console.log(
    `Level ${level} alone: ${state.pieces} pieces${state.over ? ' to a top-out' : ''},`,
    `${((state.pieces / state.timeMs) * 1000).toFixed(2)} a second, ${rowsAPiece.toFixed(3)} rows a piece,`,
    `median CPU ${cpuMs.toFixed(1)} ms a piece`,
  );
  if (level < TOP_LEVEL) continue;
  check(!state.over, `Level ${level} does not top out`);
  check(rowsAPiece >= LEAST_ROWS_A_PIECE, `Level ${level} sends at least ${LEAST_ROWS_A_PIECE} rows a piece`);
  check(cpuMs < MOST_CPU_MS, `Level ${level} takes under ${MOST_CPU_MS} ms of CPU a piece`);
}

for (let level = 2; level <= TOP_LEVEL; level++) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) =>
    playRound([level, level - 1], `round ${round}`),
  );
  const wins = rounds.filter(({ winner }) => winner === 0).length;
  const seconds = median(rounds.map(({ states }) => states[0].timeMs / 1000)).toFixed(0);
  check(
    wins >= LEAST_SHARE_OF_WINS * ROUNDS,
    `Level ${level} beats level ${level - 1} in ${wins} of ${ROUNDS} rounds, of a median ${seconds} s`,
  );
}
