import { expect } from '@open-wc/testing';
import { createGame, nextDeadline, step } from '../../src/engine.js';
import { clearRows, dropSquares, fallPeriod, play, range, shiftTo, times, withPiece } from './scenario.js';

describe('arcade scoring', () => {
  const earned = (queue, ...moves) => play(createGame({ queue }), 'dropSix', moves, 'hardDrop').score;

  it('is the default rule set', () => {
    expect(createGame()).to.deep.equal(createGame({ rules: 'arcade', seed: '' }));
  });

  it('gives 100 a piece, less 5 for each turn after the third, never below 0', () => {
    const scores = [0, 3, 4, 5, 22, 23, 30].map((turns) => earned('T', times(turns, 'rotateCw')));
    expect(scores).to.deep.equal([100, 100, 95, 90, 5, 0, 0]);
    expect(earned('T', times(3, 'rotateCw', 'rotateCcw'))).to.equal(85);
  });

  it('charges nothing for an O, a refused turn, a reflection or a drop', () => {
    expect(earned('O', times(9, 'rotateCw'))).to.equal(100);
    expect(earned('T', times(9, 'reflect', 'softDrop'))).to.equal(100);
    expect(play(withPiece('arcade', 'T', 0, 3, 0), times(9, 'rotateCw'), 'hardDrop').score).to.equal(100);
  });

  it('counts turns anew after a lock, but not after a hold', () => {
    expect(earned('TT', times(5, 'rotateCw'), 'hardDrop', times(3, 'rotateCw'))).to.equal(190);
    expect(earned('TT', times(3, 'rotateCw'), 'hold', times(2, 'rotateCw'))).to.equal(90);
  });

  it('gives 1,000 a row, or 2,000 a row for four, at any level', () => {
    for (const startLevel of [1, 6]) {
      const scores = range(5).map((rows) => clearRows('arcade', rows, { startLevel }).score);
      expect(scores).to.deep.equal([100, 1100, 2100, 3100, 8100]);
    }
  });
});

describe('arcade levels', () => {
  it('fall at 800, 680, 560, 440, 320 and 200 ms a row', () => {
    expect(range(6, 1).map((startLevel) => fallPeriod({ startLevel }))).to.deep.equal([
      800, 680, 560, 440, 320, 200,
    ]);
  });

  it('begin at exactly 5,000, 10,000, 20,000, 30,000 and 80,000 points, and end at 6', () => {
    // Five squares earn 2,500, so the score lands on each threshold.
    const states = dropSquares(250, {});
    const rises = states.filter((state, index) => state.level !== (states[index - 1]?.level ?? 1));
    expect(rises.map(({ score }) => score)).to.deep.equal([5000, 10_000, 20_000, 30_000, 80_000]);
    expect(rises.map(nextDeadline)).to.deep.equal([680, 560, 440, 320, 200]);
    expect(states.at(-1)).to.include({ score: 125_000, level: 6 });
  });

  it('do not begin a few points early', () => {
    let state = play(createGame({ queue: `T${'O'.repeat(10)}` }), times(4, 'rotateCw'), 'hold');
    for (const index of range(10)) state = step(shiftTo(state, (index % 5) * 2), 'hardDrop');
    expect(state).to.include({ score: 4995, level: 1 });
  });
});

describe('six down', () => {
  it('drops six rows and restarts the fall timer', () => {
    const state = play(withPiece('arcade', 'O', 0, 0, 10), 500, 'dropSix');
    expect([state.piece.bounds.bottom, nextDeadline(state)]).to.deep.equal([4, 800]);
  });

  it('stops on the stack without locking, and then gains no time', () => {
    const state = play(
      withPiece('arcade', 'O', 0, 0, 4, { stack: ['X.........'] }),
      'dropSix',
      500,
      'dropSix',
    );
    expect([state.piece.bounds.bottom, state.pieces, nextDeadline(state)]).to.deep.equal([1, 0, 300]);
  });
});

describe('reflect', () => {
  for (const [shape, mirrored] of ['JL', 'LJ', 'SZ', 'ZS', 'TT']) {
    it(`mirrors ${shape} top to bottom into ${mirrored}, in the same colour`, () => {
      for (const [turns, rotation] of [2, 1, 0, 3].entries()) {
        // The centre of the box is in row 10.
        const before = play(withPiece('arcade', shape, 0, 3, 10), times(turns, 'rotateCw'));
        const { piece } = step(before, 'reflect');
        expect(piece).to.include({ shape: mirrored, rotation, colour: before.piece.colour });
        expect(piece.cells).to.have.deep.members(before.piece.cells.map(([x, y]) => [x, 20 - y]));
      }
    });
  }

  it('leaves I and O as they are', () => {
    for (const state of [
      withPiece('arcade', 'I', 0, 3, 9),
      withPiece('arcade', 'I', 1, 3, 9),
      createGame({ queue: 'O' }),
    ]) {
      expect(step(state, 'reflect')).to.equal(state);
    }
  });

  it('is never nudged', () => {
    for (const state of [
      withPiece('arcade', 'T', 0, 3, 0),
      withPiece('arcade', 'T', 0, 3, 1, { stack: ['....X.....'] }),
    ]) {
      expect(step(state, 'reflect')).to.equal(state);
    }
  });
});
