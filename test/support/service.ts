import { planMoves } from '../../src/bot/planner.js';
import { toGrid } from '../../src/engine.js';
import { GameService } from '../../src/index.js';
import { afterThisTest } from './undo.js';
import { VirtualTime } from './virtual-time.js';

let stores = 0;

/** A `storage` value that no other test has used. */
export const freshStorage = () => `local:test${++stores}`;

/** Every value of a stream, from now until the test ends. */
export function collect(stream$) {
  const values = [];
  const subscription = stream$.subscribe((value) => values.push(value));
  afterThisTest(() => subscription.unsubscribe());
  return values;
}

export function latest(stream$) {
  let value;
  stream$.subscribe((next) => (value = next)).unsubscribe();
  return value;
}

/** A service on virtual time, with a record of its events. */
export function virtualGame(settings = {}) {
  const time = new VirtualTime();
  const service = new GameService({ scheduler: time, storage: freshStorage(), ...settings });
  const events = collect(service.events$);
  // These two come with every start and every stored result, and have tests of their own.
  const types = () =>
    events
      .map(({ type }) => type.replace('tetris-', ''))
      .filter((name) => name !== 'beforestart' && name !== 'stored');
  const details = (name) =>
    events.filter(({ type }) => type === `tetris-${name}`).map(({ detail }) => detail);
  return { service, time, events, types, details };
}

export function startedGame(settings = {}) {
  const game = virtualGame(settings);
  game.service.start();
  return game;
}

export function drop(game, pieces = 1) {
  for (let piece = 0; piece < pieces; piece++) game.act('hardDrop');
}

/** A whole game of hard drops, which under `arcade` scores 100 a piece. */
export function playPieces(game, pieces) {
  game.start();
  drop(game, pieces);
  game.stop();
}

export function topOut(game) {
  while (game.phase === 'playing') game.act('hardDrop');
}

export function playWellUntil(game, done) {
  while (game.phase === 'playing' && !done(game.state))
    planMoves(game.state).forEach((move) => game.act(move));
}

/** The documented part of a state, as plain data. */
export function summary(state) {
  const { score, lines, tetrises, level, pieces, timeMs, over, next, held } = state;
  const grid = toGrid(state).map((row) => row.map((cell) => cell ?? '.').join(''));
  return { score, lines, tetrises, level, pieces, timeMs, over, next, held, grid, piece: state.piece?.cells };
}

const ACTION_LETTERS =
  'left right softDrop hardDrop rotateCw rotateCcw spawn spawnAuto spawnManual hold reflect dropSix rotate180';

/** The actions that have had an effect, read from the game's replay. */
export const movesOf = (game) =>
  (game.replay?.inputs.match(/[A-Z]/g) ?? []).map(
    (letter) => ACTION_LETTERS.split(' ')[letter.charCodeAt(0) - 65],
  );

/** Four rows that an upright I in the first column clears, with one cell left over. */
export const TETRIS_READY = {
  stack: ['.X........', ...Array(4).fill('.XXXXXXXXX')],
  piece: { shape: 'I', rotation: 1, left: 0, bottom: 10 },
};
