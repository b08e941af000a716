// npm run bench:undo: an undo after 2,000 pieces, against one after 20, through the service.
import { planMoves } from '../src/bot/planner.js';
import { GameService } from '../src/game/game-service.js';
import { median } from './statistics.js';

const ROUNDS = 31;
const UNDOS = 2000;
const MOST = 2;

function practised(pieces: number): GameService {
  const service = new GameService({
    rules: 'modern',
    practice: true,
    gravity: 'off',
    seed: 'undo',
    storage: 'memory',
  });
  service.start();
  while (service.state.pieces < pieces) {
    if (service.state.over) throw new Error(`The bot topped out after ${service.state.pieces} pieces.`);
    for (const move of planMoves(service.state)) service.act(move);
  }
  return service;
}

/** Microseconds for an undo, and for the redo that sets up the next. */
function timeOf(service: GameService): number {
  const { pieces } = service.state;
  const start = performance.now();
  for (let count = 0; count < UNDOS; count++) {
    service.undo();
    if (service.state.pieces !== pieces - 1) throw new Error('Nothing was undone.');
    service.redo();
  }
  return ((performance.now() - start) * 1000) / UNDOS;
}

const games = [20, 2000].map(practised);
const rounds = Array.from({ length: ROUNDS }, () => games.map(timeOf));
const [short, long] = games.map((_, place) => median(rounds.map((times) => times[place])));
console.log(
  `After 20 pieces ${short.toFixed(1)} µs, after 2,000 ${long.toFixed(1)} µs: ${(long / short).toFixed(2)}× (at most ${MOST}×)`,
);
for (const game of games) game.reset();
if (long / short > MOST) process.exitCode = 1;
