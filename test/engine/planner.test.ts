import { expect } from '@open-wc/testing';
import { planMoves } from '../../src/bot/planner.js';
import { createGame } from '../../src/engine.js';
import { ALL_RULES, play, range, times, withPiece } from './scenario.js';

/** One action every 120 ms, with gravity running; `take` is how many actions of each plan are used. */
function drive(options, lines, take = Infinity) {
  let state = createGame(options);
  while (!state.over && state.lines < lines) {
    const { pieces } = state;
    for (const action of planMoves(state).slice(0, take)) {
      if (state.pieces === pieces) state = play(state, action, 120);
    }
  }
  return state;
}

describe('the planner', function () {
  this.timeout(120_000);

  it('clears 1,000 arcade rows at a watchable pace on at least 9 of 10 seeds', () => {
    const lines = range(10).map((seed) => drive({ seed: `bot-${seed}` }, 1000).lines);
    expect(lines.filter((count) => count >= 1000).length, `rows: ${lines}`).to.be.at.least(9);
  });

  for (const rules of ALL_RULES) {
    for (const rows of [20, 40]) {
      it(`keeps a ${rules} game of ${rows} rows going when asked again after every action`, () => {
        expect(drive({ rules, rows, seed: 'again' }, 40, 1).over).to.equal(false);
      });
    }
  }

  for (const [columns, rows] of [
    [6, 20],
    [8, 14],
    [11, 20],
    [30, 10],
  ]) {
    it(`keeps a game going in a well of ${columns}×${rows}`, () => {
      expect(drive({ rules: 'modern', columns, rows, seed: 'any' }, 20).over).to.equal(false);
    });
  }

  it('keeps a game going when pieces land at once', () => {
    expect(drive({ rules: 'modern', startLevel: 20, seed: 'heavy' }, 40, 1).over).to.equal(false);
  });

  it('takes a tetris by the shortest way', () => {
    const state = createGame({ stack: times(4, 'XXXX.XXXXX'), queue: 'I' });
    expect(planMoves(state)).to.deep.equal(['rotateCcw', 'hardDrop']);
  });

  it('uses a half turn where the rule set has one', () => {
    const options = { stack: ['XXX...XXXX', 'XXXX.XXXXX'], queue: 'T' };
    expect(planMoves(createGame({ rules: 'modern', ...options }))).to.deep.equal(['rotate180', 'hardDrop']);
    expect(planMoves(createGame(options))).to.deep.equal(['rotateCw', 'rotateCw', 'hardDrop']);
  });

  it('gives up a gap that the piece would fall past before reaching', () => {
    const stack = times(4, '.XXXXXXXX.').map((row, index) => (index ? '.XXXXXXXXX' : row));
    const finish = (options) => {
      const state = withPiece('squared', 'I', 1, 8, 5, { stack, ...options });
      return play(state, planMoves(state)).lines;
    };
    expect([finish({}), finish({ startLevel: 20 })]).to.deep.equal([3, 0]);
  });

  it('still drops when every place loses', () => {
    const state = createGame({ rules: 'modern', stack: times(20, 'XXXXXXXX.X'), queue: 'O' });
    expect(planMoves(state)).to.deep.equal(['hardDrop']);
  });

  it('has nothing to do without a piece', () => {
    expect(planMoves(createGame({ spawn: 'manual' }))).to.deep.equal([]);
  });
});
