import { expect } from '@open-wc/testing';
import { createGame, step } from '../../src/engine.js';
import { clearRows, dropSquares, play, range, shiftTo, times, withPiece } from './scenario.js';

const rules = 'modern';
const clearOf = (state) => state.lastLock.clear;

/** A T that one turn takes into its slot: [rotation, left, bottom], the turn, and the stack. */
const SLOTS = {
  full0: [[1, 1, 0], 'rotateCw', ['X.........', '...XXXXXX.', 'X.XXXXXXX.']],
  full1: [[1, 1, 0], 'rotateCw', ['X.........', '...XXXXXX.', 'X.XXXXXXXX']],
  full2: [[1, 1, 0], 'rotateCw', ['X.........', '...XXXXXXX', 'X.XXXXXXXX']],
  full3: [[0, 1, 3], 'rotateCw', ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX']],
  mini0: [[0, 0, 1], 'rotateCw', ['.XXXXXXXX.']],
  mini1: [[0, 0, 1], 'rotateCw', ['.XXXXXXXXX']],
  mini2: [[0, 0, 0], 'rotateCw', ['.XXXXXXXXX', '..XXXXXXXX', '....XXXXXX']],
};

function turnInto(slot, options = {}) {
  const [place, turn, stack] = SLOTS[slot];
  return step(withPiece(rules, 'T', ...place, { stack, ...options }), turn);
}

/** Drops the next piece, an I, upright into a column. */
const dropUpright = (state, column) => step(shiftTo(step(state, 'rotateCw'), column), 'hardDrop');

describe('modern scoring', () => {
  it('gives 100, 300, 500 and 800 × level for plain clears', () => {
    const scores = (startLevel) => range(5).map((rows) => clearRows(rules, rows, { startLevel }).score);
    expect(scores(1)).to.deep.equal([0, 100, 300, 500, 800]);
    expect(scores(3)).to.deep.equal([0, 300, 900, 1500, 2400]);
  });

  it('gives 1 a row for a soft drop, 2 for a hard drop and none for a fall, whatever the level', () => {
    const start = withPiece(rules, 'O', 0, 0, 10, { startLevel: 5 });
    expect(play(start, 355).score).to.equal(0);
    expect(play(start, times(15, 'softDrop')).score).to.equal(10);
    expect(play(start, 355, 'softDrop', 'hardDrop').score).to.equal(1 + 2 * 8);
  });

  it('uses the level from before the lock', () => {
    const state = dropSquares(25, { rules }).at(-1);
    expect([state.level, clearOf(state).points]).to.deep.equal([2, 300 + 1200]);
  });

  it('adds 800, 1,200, 1,800 and 2,000 × level for an empty well', () => {
    const finishes = [
      ['I', 0, ['....XXXXXX']],
      ['O', 0, times(2, '..XXXXXXXX')],
      ['L', 1, ['.XXXXXXXXX', '.XXXXXXXXX', '..XXXXXXXX']],
      ['I', 1, times(4, '.XXXXXXXXX')],
    ].map(([shape, rotation, stack]) =>
      step(withPiece(rules, shape, rotation, 0, 0, { stack, startLevel: 2 }), 'hardDrop'),
    );
    expect(finishes.map(({ score }) => score / 2)).to.deep.equal([900, 1500, 2300, 2800]);
    expect(finishes.map((state) => clearOf(state).perfect)).to.deep.equal(times(4, true));
  });

  it('adds 3,200 for an empty well after a back-to-back tetris', () => {
    const first = dropUpright(createGame({ rules, stack: times(8, '.XXXXXXXXX'), queue: 'II' }), 0);
    expect(clearOf(dropUpright(first, 0))).to.deep.equal({
      rows: 4,
      points: 1200 + 50 + 3200,
      spin: 'none',
      combo: 1,
      backToBack: true,
      perfect: true,
    });
  });

  it('adds 50 × count × level for a combo, which a lock without a clear ends', () => {
    let state = createGame({ rules, startLevel: 2, stack: times(9, 'XXXX..XXXX'), queue: 'OOOOO' });
    const clears = [4, 4, 4, 0, 4].map((column) =>
      clearOf((state = step(shiftTo(state, column), 'hardDrop'))),
    );
    expect(clears.map(({ points }) => points)).to.deep.equal([600, 700, 800, 0, 600]);
    expect(clears.map(({ combo }) => combo)).to.deep.equal([0, 1, 2, 0, 0]);
  });
});

describe('T-spins', () => {
  const POINTS = { full0: 400, full1: 800, full2: 1200, full3: 1600, mini0: 100, mini1: 200, mini2: 400 };

  for (const [slot, points] of Object.entries(POINTS)) {
    const [spin, rows] = [slot.slice(0, 4), Number(slot[4])];
    it(`score ${points} × level for a ${spin} one with ${rows} rows, dropped or left to lock`, () => {
      const turned = turnInto(slot, { startLevel: 2 });
      expect(turned.spin).to.equal(spin);
      for (const finish of ['hardDrop', ['softDrop', 500]]) {
        const state = play(turned, finish);
        expect(state).to.include({ score: 2 * points, spin: 'none' });
        expect(clearOf(state)).to.include({ spin, rows });
      }
    });
  }

  it('score a mini that clears three rows as a full one', () => {
    // Three rows of the T's own would fill all its corners, so the third is one that was preset full.
    const turned = turnInto('mini2', { stack: ['XXXXXXXXXX', ...SLOTS.mini2[2]] });
    expect(turned.spin).to.equal('mini');
    expect(step(turned, 'hardDrop')).to.include({ lines: 3, score: 1600 });
  });

  it('are full after the last kick of a quarter turn, with one corner beside the point empty', () => {
    const stack = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X..XXXXXXX'];
    expect(turnInto('full3', { stack }).spin).to.equal('full');
  });

  it('count after a half turn', () => {
    const stack = ['X.........', '...XXXXXXX', 'X.XXXXXXXX'];
    expect(play(withPiece(rules, 'T', 0, 0, 1, { stack }), 'rotate180', 'hardDrop').score).to.equal(1200);
  });

  it('are for the T alone', () => {
    // The turned J has three corners of its box filled: two by the floor and one by the stack.
    const turned = step(withPiece(rules, 'J', 1, 1, 0, { stack: ['X..X......', '..........'] }), 'rotateCcw');
    expect([turned.piece.cells.join(' '), turned.spin]).to.deep.equal(['1,0 2,0 3,0 1,1', 'none']);
  });

  it('need three corners', () => {
    expect(turnInto('full2', { stack: SLOTS.full2[2].slice(1) }).spin).to.equal('none');
  });

  it('end with a shift, a fall or a drop that moves the piece', () => {
    const stack = ['X.X.......', '..........', 'X.........', '..........'];
    const turned = step(withPiece(rules, 'T', 0, 0, 2, { stack }), 'rotateCw');
    expect(turned.spin).to.equal('mini');
    for (const move of ['softDrop', 1000]) expect(play(turned, move).spin).to.equal('none');
    expect(clearOf(step(turned, 'hardDrop')).spin).to.equal('none');
    const slid = step(withPiece(rules, 'T', 1, 1, 1, { stack }), 'rotateCw');
    expect([slid.spin, step(slid, 'right').spin]).to.deep.equal(['mini', 'none']);
  });

  it('end with the instant fall of level 20', () => {
    const stack = ['X.X.......', '..........', 'X.........', '..........'];
    const turned = step(withPiece(rules, 'T', 0, 0, 2, { stack, startLevel: 20 }), 'rotateCw');
    expect([turned.piece.rotation, turned.spin]).to.deep.equal([1, 'none']);
  });

  it('end with the lock, also when no piece follows', () => {
    expect(step(turnInto('full2', { spawn: 'manual' }), 'hardDrop').spin).to.equal('none');
  });

  it('outlast a shift that fails, and do not pass to a held piece', () => {
    expect(step(turnInto('full2'), 'left').spin).to.equal('full');
    expect(step(turnInto('full2'), 'hold').spin).to.equal('none');
  });

  it('count under no other rule set', () => {
    expect(turnInto('full2', { rules: 'arcade' }).spin).to.equal('none');
  });
});

describe('back-to-back', () => {
  const shaft = times(4, 'XXXXXXXXX.');
  /** Locks a T-spin above a shaft in the last column, which the next piece, an I, then fills. */
  function spinThenTetris(slot) {
    const [[rotation, left, bottom], turn, stack] = SLOTS[slot];
    const start = withPiece(rules, 'T', rotation, left, bottom + 4, {
      stack: [...stack, ...shaft],
      queue: 'I',
    });
    return clearOf(dropUpright(play(start, turn, 'hardDrop'), 9));
  }

  it('gives 1.5× for a tetris after a T-spin that cleared rows, mini or full', () => {
    expect(spinThenTetris('full2')).to.include({ backToBack: true, points: 1200 + 50 });
    expect(spinThenTetris('mini1')).to.include({ backToBack: true, points: 1200 + 50 });
  });

  it('is not begun by a T-spin without rows', () => {
    expect(spinThenTetris('full0')).to.include({ backToBack: false, points: 800 });
  });

  /** A tetris, then a T that is turned in at the left wall, as a mini. */
  function tetrisThenMini(row, rest = []) {
    const start = createGame({ rules, stack: [...times(4, 'XXXXXXXXX.'), row, ...rest], queue: 'ITI' });
    const over = shiftTo(dropUpright(start, 9), 0);
    return play(over, times(20, 'softDrop'), 'rotateCw', 'hardDrop');
  }

  it('gives 1.5× for a T-spin after a tetris', () => {
    expect(clearOf(tetrisThenMini('.XXXXXXXXX'))).to.include({
      spin: 'mini',
      backToBack: true,
      points: 300 + 50,
    });
  });

  it('lasts through a T-spin without rows, which earns no bonus itself', () => {
    const state = tetrisThenMini('.XXXXXXX.X', times(4, 'XXXXXXXX.X'));
    expect(clearOf(state)).to.include({ spin: 'mini', rows: 0, backToBack: false, points: 100 });
    expect(clearOf(dropUpright(state, 8))).to.include({ backToBack: true, points: 1200 });
  });

  it('lasts through a lock without a clear, and ends with a plain clear', () => {
    const chain = (stack, columns) => {
      let state = createGame({ rules, stack, queue: 'III' });
      return columns.map((column) => clearOf((state = dropUpright(state, column))).points);
    };
    expect(chain(times(9, '.XXXXXXXXX'), [0, 5, 0])).to.deep.equal([800, 0, 1200]);
    const twoShafts = [...times(3, '..XXXXXXXX'), ...times(5, '.XXXXXXXXX'), ...times(4, 'X.XXXXXXXX')];
    expect(chain(twoShafts, [0, 0, 1])).to.deep.equal([800, 100 + 50, 800 + 100]);
  });
});
