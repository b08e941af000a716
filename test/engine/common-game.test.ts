import { expect } from '@open-wc/testing';
import { advance, createGame, ghost, nextDeadline, step, toGrid } from '../../src/engine.js';
import { previewOf } from '../../src/engine/views.js';
import {
  ALL_ACTIONS,
  ALL_RULES,
  clearRows,
  dropSquares,
  fallPeriod,
  picture,
  play,
  ROWS_OF,
  SHAPES_OF,
  times,
  withPiece,
} from './scenario.js';

for (const rules of ALL_RULES) {
  const rows = ROWS_OF[rules];

  describe(`a game of ${rules}`, () => {
    it('starts with an empty well, a piece and six more to come', () => {
      const state = createGame({ rules });
      expect(state).to.include({ score: 0, lines: 0, tetrises: 0, level: 1, pieces: 0, timeMs: 0 });
      expect(state).to.include({ over: false, held: null, spin: 'none' });
      expect(state.next).to.have.length(6);
      expect(toGrid(state)).to.deep.equal(Array(rows).fill(Array(10).fill(null)));
      expect(toGrid(state, { piece: true }).flat()).to.include(state.piece.colour);
    });

    it('brings each piece in at its place, in a well of any height', () => {
      for (const height of [20, rows, 40]) {
        for (const shape of SHAPES_OF[rules]) {
          const { bounds, rotation } = createGame({ rules, rows: height, queue: shape }).piece;
          expect(rotation).to.equal(0);
          expect(rules === 'modern' ? bounds.bottom : bounds.top).to.equal(height - 1);
          if (rules === 'scatter') continue;
          expect([bounds.left, bounds.right]).to.deep.equal({ I: [3, 6], O: [4, 5] }[shape] ?? [3, 5]);
        }
      }
    });

    it('shows the next piece in the shape and colour that it will have', () => {
      let state = createGame({ rules, seed: 'preview' });
      for (const { shape, colour } of previewOf(state).next) {
        state = step(state, 'hardDrop');
        expect(state.piece).to.include({ shape, colour });
      }
    });

    it('moves each row down by the number of full rows below it', () => {
      const stack = ['.Z........', '.XXXXXXXXX', '..S.......', '.XXXXXXXXX', '...T......'];
      const start = withPiece(rules, 'I', 1, 0, 9, { stack });
      const state = step(start, 'hardDrop');
      const i = start.piece.colour;
      expect(picture(state)).to.deep.equal(['.4........', `${i}.3.......`, `${i}..2......`]);
      expect(state.lines).to.equal(2);
      expect(state.lastLock.clearedRows).to.deep.equal([1, 3]);
    });

    it('counts a tetris for four rows only', () => {
      expect([0, 1, 2, 3, 4].map((count) => clearRows(rules, count).tetrises)).to.deep.equal([0, 0, 0, 0, 1]);
    });

    it('lets what is due at a moment happen before an input at that moment', () => {
      const start = withPiece(rules, 'O', 0, 0, 0, { spawn: 'manual' });
      const due = nextDeadline(start);
      expect(play(start, due - 1, 'right').piece.bounds.left).to.equal(1);
      expect(play(start, due, 'right').lastLock.piece.bounds.left).to.equal(0);
    });

    it('falls a row each period', () => {
      const start = withPiece(rules, 'O', 0, 0, 10);
      const period = nextDeadline(start);
      const heights = [period - 1, period, 3 * period].map((ms) => advance(start, ms).piece.bounds.bottom);
      expect(heights).to.deep.equal([10, 9, 7]);
    });

    it('is over when a new piece overlaps the stack', () => {
      const stack = [...times(3, 'X.X.X.X.X.'), ...times(rows - 2, '..........')];
      const state = step(withPiece(rules, 'O', 0, 0, 0, { stack }), 'hardDrop');
      expect(state).to.include({ over: true, ending: 'topout', piece: null, pieces: 1 });
    });

    it('is over when a piece locks wholly above the visible rows, but not partly', () => {
      const lockAt = (height) =>
        step(
          withPiece(rules, 'O', 0, 0, height, { stack: times(height, 'X.........'), spawn: 'manual' }),
          'hardDrop',
        );
      expect(lockAt(rows - 1).over).to.equal(false);
      expect(lockAt(rows)).to.include({ over: true, ending: 'topout' });
    });

    it('keeps cells in the hidden rows, and brings them down with a clear', () => {
      const stack = ['T.........', ...times(rows - 1, '..........'), 'XXXXXX....'];
      const start = withPiece(rules, 'I', 0, 6, 0, { stack, spawn: 'manual' });
      expect(picture(start)).to.have.length(1);
      expect(toGrid(step(start, 'hardDrop'))[rows - 1][0]).to.equal(2);
    });

    it('stands still once it is over', () => {
      const state = advance(createGame({ rules }), 3_600_000);
      expect(state).to.include({ over: true, piece: null });
      expect(state.timeMs).to.be.below(3_600_000);
      expect([nextDeadline(state), ghost(state)]).to.deep.equal([null, null]);
      expect(advance(state, 1000)).to.equal(state);
      for (const action of ALL_ACTIONS) expect(step(state, action)).to.equal(state);
    });

    it('keeps a starting level that is higher than the one earned', () => {
      expect(clearRows(rules, 4, { startLevel: 5 }).level).to.equal(5);
    });

    it('ends with the lock that reaches a lines goal, at the starting level', () => {
      const states = dropSquares(100, { rules, goal: 'lines:39', startLevel: 2 });
      expect(states[98]).to.include({ over: false, lines: 38, level: 2 });
      expect(states[99]).to.include({ over: true, ending: 'goal', lines: 40, level: 2, piece: null });
    });

    it('ends on the millisecond of a seconds goal, also while waiting for a piece', () => {
      for (const spawn of ['auto', 'manual']) {
        const state = advance(createGame({ rules, goal: 'seconds:3', spawn }), 2999);
        expect([state.over, nextDeadline(state)]).to.deep.equal([false, 1]);
        expect(advance(state, 500)).to.include({ over: true, ending: 'goal', timeMs: 3000, piece: null });
      }
    });
  });

  describe(`manual spawn under ${rules}`, () => {
    const waiting = createGame({ rules, spawn: 'manual', queue: 'TIO' });

    it('waits at the start and after each lock, while time goes on', () => {
      expect([waiting.piece, nextDeadline(waiting), ghost(waiting)]).to.deep.equal([null, null, null]);
      expect(advance(waiting, 60_000)).to.include({ piece: null, timeMs: 60_000 });
      expect(step(waiting, 'spawn').piece.shape).to.equal('T');
      expect(play(waiting, 'spawn', 'hardDrop')).to.include({ piece: null, pieces: 1, over: false });
      expect(play(waiting, 'spawn', 'hardDrop', 'spawn').piece.shape).to.equal('I');
    });

    it('gives a late piece its whole fall period', () => {
      expect(nextDeadline(play(waiting, 12_345, 'spawn'))).to.equal(fallPeriod({ rules }));
    });

    it('ignores moves while it waits', () => {
      for (const action of ALL_ACTIONS.filter((name) => name !== 'spawn' && name !== 'spawnAuto')) {
        expect(step(waiting, action), action).to.equal(waiting);
      }
    });

    it('brings the next piece on a switch to automatic', () => {
      expect(step(waiting, 'spawnAuto').piece.shape).to.equal('T');
    });

    it('leaves the falling piece alone on a switch, which applies when it lands', () => {
      const falling = play(waiting, 'spawn', 100);
      for (const switches of [['spawnAuto'], ['spawnAuto', 'spawnManual']]) {
        const switched = play(falling, switches);
        expect(switched.piece).to.equal(falling.piece);
        expect(nextDeadline(switched)).to.equal(nextDeadline(falling));
        expect(step(switched, 'hardDrop').piece?.shape).to.equal(switches.length === 1 ? 'I' : undefined);
      }
    });
  });
}

describe('the fall period', () => {
  it('is divided by the speed and rounded to whole milliseconds, at least 1', () => {
    expect(fallPeriod({ speed: 0.25 })).to.equal(3200);
    expect(fallPeriod({ speed: 3 })).to.equal(267);
    expect(fallPeriod({ rules: 'squared', startLevel: 3, speed: 0.25 })).to.equal(1333);
    expect(fallPeriod({ rules: 'modern', startLevel: 19, speed: 4 })).to.equal(1);
  });
});

describe('a seconds goal', () => {
  it('counts a lock that is due at its last moment', () => {
    const state = withPiece('squared', 'I', 0, 0, 0, { stack: ['....XXXXXX'], goal: 'seconds:1' });
    expect(advance(state, 1000)).to.include({ over: true, ending: 'goal', lines: 1 });
  });
});
