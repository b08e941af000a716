import { expect } from '@open-wc/testing';
import { createGame, nextDeadline, step } from '../../src/engine.js';
import { dropSquares, fallPeriod, play, range, times, withPiece } from './scenario.js';

const rules = 'modern';
const wiggle = (count, ms = 0) => range(count).map((index) => [ms, index % 2 ? 'left' : 'right']);

describe('modern gravity', () => {
  it('follows its table', () => {
    expect(
      range(19, 1)
        .map((startLevel) => fallPeriod({ rules, startLevel }))
        .join(' '),
    ).to.equal('1000 793 618 473 355 262 190 135 94 64 43 28 18 11 7 4 3 2 1');
  });

  it('rises a level every 10 rows, up to 20', () => {
    const states = dropSquares(530, { rules });
    const levels = [8, 10, 18, 20, 188, 190, 212].map(
      (lines) => states.find((state) => state.lines === lines).level,
    );
    expect(levels).to.deep.equal([1, 2, 2, 3, 19, 20, 20]);
  });

  it('lands a piece at once at level 20, whatever the speed, on entry and off a ledge', () => {
    for (const speed of [0.25, 4]) {
      const state = createGame({ rules, startLevel: 20, speed, queue: 'O', stack: times(3, '....X.....') });
      expect([state.piece.bounds.bottom, nextDeadline(state), state.score]).to.deep.equal([3, 500, 0]);
      expect(step(state, 'right').piece.bounds.bottom).to.equal(0);
    }
  });

  it('leaves a new piece above the well if the row below is taken', () => {
    const state = createGame({ rules, queue: 'T', stack: times(20, '....X.....') });
    expect([state.over, state.piece.bounds.bottom]).to.deep.equal([false, 20]);
  });

  it('ends the game if the place above the well is taken, though the one below is free', () => {
    expect(
      createGame({ rules, queue: 'I', stack: ['....X.....', ...times(20, '..........')] }).over,
    ).to.equal(true);
  });
});

describe('lock delay', () => {
  const resting = withPiece(rules, 'T', 0, 3, 0);
  const onLedge = withPiece(rules, 'O', 0, 1, 3, { stack: times(3, 'XXX.......') });

  it('locks after 500 ms of rest, at any speed', () => {
    for (const [speed, period] of [
      [1, 1000],
      [4, 250],
    ]) {
      const state = play(withPiece(rules, 'T', 0, 3, 1, { speed }), period + 499);
      expect([state.pieces, play(state, 1).pieces]).to.deep.equal([0, 1]);
    }
  });

  it('starts when a soft drop or a shift brings the piece to rest', () => {
    expect(nextDeadline(play(withPiece(rules, 'T', 0, 3, 1), 900, 'softDrop'))).to.equal(500);
    expect(
      nextDeadline(play(withPiece(rules, 'O', 0, 1, 1, { stack: ['X.........'] }), 900, 'left')),
    ).to.equal(500);
  });

  it('restarts with a shift or a turn, but not with one that fails', () => {
    for (const action of ['left', 'right', 'rotateCw', 'rotateCcw']) {
      expect(nextDeadline(play(resting, 400, action)), action).to.equal(500);
    }
    expect(nextDeadline(play(withPiece(rules, 'O', 0, 0, 0), 400, 'left', 'rotateCw', 'softDrop'))).to.equal(
      100,
    );
  });

  it('does not run in the air', () => {
    const state = play(onLedge, 400, 'right', 'right', 2999);
    expect([state.pieces, state.piece.bounds.bottom]).to.deep.equal([0, 1]);
    expect(nextDeadline(play(state, 1))).to.equal(500);
  });

  it('locks at once when the last of 15 resets is spent', () => {
    expect(play(resting, wiggle(14, 499), 499).pieces).to.equal(0);
    expect(play(resting, wiggle(15, 499)).pieces).to.equal(1);
  });

  it('spends no reset before the piece has touched down', () => {
    expect(
      play(withPiece(rules, 'O', 0, 1, 1, { stack: ['X.........'] }), wiggle(30), 'left', wiggle(14)).pieces,
    ).to.equal(0);
  });

  it('does not count the touchdown of the piece before', () => {
    const start = withPiece(rules, 'O', 0, 8, 0, { stack: times(19, '...X......'), queue: 'O' });
    expect(play(start, 'hardDrop', wiggle(30), 'left').pieces).to.equal(1);
  });

  it('spends resets in the air too, and with none left locks on touching the same ledge', () => {
    const aloft = play(onLedge, 'right', 'right', wiggle(20));
    expect(aloft.pieces).to.equal(0);
    expect(step(aloft, 'left').pieces).to.equal(1);
  });

  it('refills the resets on a new lowest row', () => {
    const lower = play(onLedge, 'right', 'right', wiggle(20), 3000);
    expect(play(lower, wiggle(14)).pieces).to.equal(0);
    expect(play(lower, wiggle(15)).pieces).to.equal(1);
  });

  it('does not refill them on falling back to a row reached before', () => {
    // The first turn kicks the T up a row, and the second leaves it there.
    const lifted = play(resting, wiggle(12), 'rotateCw', 'rotateCcw');
    expect(lifted.piece.bounds.bottom).to.equal(1);
    expect(play(lifted, 1000).pieces).to.equal(0);
    expect(play(lifted, 1000, 'left').pieces).to.equal(1);
    expect(play(lifted, 'left', 999).pieces).to.equal(0);
    expect(play(lifted, 'left', 1000).pieces).to.equal(1);
  });

  it('gives the next piece and a held one 15 resets of their own', () => {
    const spent = play(createGame({ rules, startLevel: 20, queue: 'OO' }), wiggle(14));
    expect(play(spent, 'hold', wiggle(14)).pieces).to.equal(0);
    expect(play(spent, 'hardDrop', wiggle(14)).pieces).to.equal(1);
  });
});
