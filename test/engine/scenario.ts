import { advance, createGame, nextDeadline, step, toGrid } from '../../src/engine.js';

export const ALL_RULES = ['arcade', 'squared', 'scatter', 'modern'];
export const TICK_RULES = ['arcade', 'squared', 'scatter'];
export const SHAPES_OF = { arcade: 'IOTSZJL', squared: 'IOTLSZ', scatter: 'IOTLS', modern: 'IOTSZJL' };
export const ROWS_OF = { arcade: 22, squared: 22, scatter: 22, modern: 20 };

const COMMON = 'left right softDrop hardDrop rotateCw rotateCcw spawn spawnAuto spawnManual'.split(' ');
export const ACTIONS_OF = {
  arcade: [...COMMON, 'hold', 'reflect', 'dropSix'],
  squared: COMMON,
  scatter: COMMON,
  modern: [...COMMON, 'hold', 'rotate180'],
};
export const ALL_ACTIONS = [...new Set(Object.values(ACTIONS_OF).flat())];

export const times = (count, ...items) => Array.from({ length: count }, () => items).flat(Infinity);
export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

/** Plays actions, and waits where a move is a number of milliseconds. */
export function play(state, ...moves) {
  return moves
    .flat(Infinity)
    .reduce((game, move) => (typeof move === 'number' ? advance(game, move) : step(game, move)), state);
}

/** A game whose first piece is placed by its bottom left corner. */
export function withPiece(rules, shape, rotation, left, bottom, options = {}) {
  return createGame({ rules, piece: { shape, rotation, left, bottom }, ...options });
}

/** Shifts the piece until its left edge is in that column. */
export function shiftTo(state, column) {
  const gap = column - state.piece.bounds.left;
  return play(state, times(Math.abs(gap), gap < 0 ? 'left' : 'right'));
}

/** Drops an upright I into the first column, where it completes that many rows and leaves others. */
export function clearRows(rules, rows, options = {}) {
  const stack = [...times(4 - rows, '.XXXXXXXX.'), ...times(rows, '.XXXXXXXXX'), 'XXXXXXXXX.'];
  return step(withPiece(rules, 'I', 1, 0, 1, { stack, ...options }), 'hardDrop');
}

/** Drops O pieces side by side, so that every fifth clears two rows. Gives the state after each lock. */
export function dropSquares(count, options) {
  let state = createGame({ queue: 'O'.repeat(count + 1), ...options });
  return range(count).map((index) => (state = step(shiftTo(state, (index % 5) * 2), 'hardDrop')));
}

export function fallPeriod(options) {
  return nextDeadline(createGame(options));
}

/** The well from its highest cell down, with each colour as a digit. */
export function picture(state, options?) {
  const rows = toGrid(state, options).map((row) => row.map((colour) => colour ?? '.').join(''));
  return rows.slice(0, rows.findLastIndex((row) => /\d/.test(row)) + 1).reverse();
}

/** For each row that has garbage, from the floor up, the column that has none. */
export function holesOf(state) {
  return toGrid(state, { rows: state.options.rows + 20 })
    .filter((row) => row.includes(7))
    .map((row) => row.findIndex((colour) => colour !== 7));
}

/** All that a player or a page can see of a game. */
export function resultOf(state) {
  const { score, lines, tetrises, level, pieces, timeMs, over, held } = state;
  const piece = state.piece && { shape: state.piece.shape, cells: state.piece.cells.join(' ') };
  const next = state.next.join('');
  return { score, lines, tetrises, level, pieces, timeMs, over, held, next, piece, grid: picture(state) };
}

export function resultWithGarbage(state) {
  const { ending, dug, incoming, sent } = state;
  return { ...resultOf(state), ending, dug, incoming, sent };
}
