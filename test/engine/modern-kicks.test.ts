import { expect } from '@open-wc/testing';
import { step } from '../../src/engine.js';
import cases from '../fixtures/rotations.json';
import { play, range, times, withPiece } from './scenario.js';

const KICKS = {
  '0→1': ['(-1,0) (-1,1) (0,-2) (-1,-2)', '(-2,0) (1,0) (-2,-1) (1,2)'],
  '1→0': ['(1,0) (1,-1) (0,2) (1,2)', '(2,0) (-1,0) (2,1) (-1,-2)'],
  '1→2': ['(1,0) (1,-1) (0,2) (1,2)', '(-1,0) (2,0) (-1,2) (2,-1)'],
  '2→1': ['(-1,0) (-1,1) (0,-2) (-1,-2)', '(1,0) (-2,0) (1,-2) (-2,1)'],
  '2→3': ['(1,0) (1,1) (0,-2) (1,-2)', '(2,0) (-1,0) (2,1) (-1,-2)'],
  '3→2': ['(-1,0) (-1,-1) (0,2) (-1,2)', '(-2,0) (1,0) (-2,-1) (1,2)'],
  '3→0': ['(-1,0) (-1,-1) (0,2) (-1,2)', '(1,0) (-2,0) (1,-2) (-2,1)'],
  '0→3': ['(1,0) (1,1) (0,-2) (1,-2)', '(-1,0) (2,0) (-1,2) (2,-1)'],
  '0→2': ['(0,1) (1,1) (-1,1) (1,0) (-1,0)', ''],
  '2→0': ['(0,-1) (-1,-1) (1,-1) (-1,0) (1,0)', ''],
  '1→3': ['(1,0) (1,2) (1,1) (0,2) (0,1)', ''],
  '3→1': ['(-1,0) (-1,2) (-1,1) (0,2) (0,1)', ''],
};

/** A solid stack with only these cells left empty. */
function carve(cells) {
  const empty = new Set(cells.map(String));
  return range(14).map((row) =>
    range(10)
      .map((x) => (empty.has(`${x},${13 - row}`) ? '.' : 'X'))
      .join(''),
  );
}

describe('modern kicks', () => {
  it('agree with two other engines on every piece, quarter turn and outcome', () => {
    expect(cases).to.have.length(292);
    for (const [index, { board, piece, rotation, cells, turn, expect: outcome }] of cases.entries()) {
      const left = Math.min(...cells.map(([x]) => x));
      const before = withPiece('modern', piece, rotation, left, cells[0][1], { stack: board });
      expect(before.piece.cells, `case ${index}`).to.deep.equal(cells);
      const after = step(before, turn === 'cw' ? 'rotateCw' : 'rotateCcw');
      if (outcome)
        expect([after.piece.cells, after.spin], `case ${index}`).to.deep.equal([outcome.cells, outcome.spin]);
      else expect(after, `case ${index}`).to.equal(before);
    }
  });

  for (const [turn, tables] of Object.entries(KICKS)) {
    it(`take the first offset that fits for ${turn}, whichever are free`, () => {
      const [from, to] = turn.split('→').map(Number);
      const action = { 1: 'rotateCw', 2: 'rotate180', 3: 'rotateCcw' }[(to - from + 4) % 4];
      for (const shape of 'IJLSTZ') {
        const offsets = `(0,0) ${tables[shape === 'I' ? 1 : 0]}`
          .match(/-?\d,-?\d/g)
          .map((pair) => pair.split(',').map(Number));
        const open = withPiece('modern', shape, from, 3, 6);
        const unkicked = play(open, times((to - from + 4) % 4, 'rotateCw')).piece.cells;
        const targets = offsets.map(([dx, dy]) => unkicked.map(([x, y]) => [x + dx, y + dy]));
        for (const chosen of range(2 ** targets.length)) {
          const free = [...open.piece.cells, ...targets.filter((_, kick) => (chosen >> kick) & 1).flat()];
          const first = targets.find((cells) =>
            cells.every(([x, y]) => free.some((cell) => cell[0] === x && cell[1] === y)),
          );
          const { piece } = step(withPiece('modern', shape, from, 3, 6, { stack: carve(free) }), action);
          expect(`${piece.rotation} ${piece.cells}`, shape).to.equal(
            first ? `${to} ${first}` : `${from} ${open.piece.cells}`,
          );
        }
      }
    });
  }

  it('skip upward offsets after 15 of them, until the next piece', () => {
    // Each pair of turns kicks the I two rows down and then up again, without touching down.
    const stack = ['....X.....', ...times(3, '..........')];
    const start = withPiece('modern', 'I', 3, 2, 1, { stack, queue: 'T' });
    const looped = play(start, times(15, 'rotateCw', 'rotateCcw'));
    expect(looped.piece).to.deep.equal(start.piece);
    const low = step(looped, 'rotateCw');
    expect(step(low, 'rotateCcw')).to.equal(low);
    const next = play(low, 'hold', times(3, 'left'), times(25, 'softDrop'), 'rotateCcw');
    expect(next.piece.cells.join(' ')).to.equal('2,0 1,1 2,1 2,2');
  });

  it('do not turn an O', () => {
    const state = withPiece('modern', 'O', 0, 0, 0);
    for (const action of ['rotateCw', 'rotateCcw', 'rotate180']) expect(step(state, action)).to.equal(state);
  });
});
