import { expect } from '@open-wc/testing';
import { createGame, nextDeadline, step } from '../../src/engine.js';
import { previewOf } from '../../src/engine/views.js';
import { play, times, withPiece } from './scenario.js';

for (const rules of ['arcade', 'modern']) {
  describe(`hold under ${rules}`, () => {
    const start = createGame({ rules, queue: 'LIOT' });

    it('takes the next piece at once when it is empty, also in manual spawn', () => {
      for (const state of [step(start, 'hold'), play(start, 'spawnManual', 'hold')]) {
        expect([state.held, state.piece.shape, state.next[0]]).to.deep.equal(['L', 'I', 'O']);
      }
    });

    it('works once until the next lock', () => {
      const held = step(start, 'hold');
      expect(step(held, 'hold')).to.equal(held);
      const swapped = play(held, 'hardDrop', 'hold');
      expect([swapped.held, swapped.piece.shape, swapped.next[0]]).to.deep.equal(['O', 'L', 'T']);
    });

    it('brings the piece back at the top, in rotation 0, with a whole fall period', () => {
      const state = play(start, 'rotateCw', 'left', 2500, 'hold', 'hardDrop', 300, 'hold');
      expect(state.piece).to.deep.equal(start.piece);
      expect(nextDeadline(state)).to.equal(nextDeadline(start));
    });

    it('needs a falling piece', () => {
      const waiting = play(start, 'hold', 'spawnManual', 'hardDrop');
      expect(step(waiting, 'hold')).to.equal(waiting);
    });

    it('ends the game if the piece that it brings overlaps the stack', () => {
      const state = withPiece(rules, 'O', 0, 0, 0, { stack: times(22, '....X.....') });
      expect(step(state, 'hold')).to.include({ over: true, piece: null });
    });
  });
}

describe('hold after a reflection', () => {
  it('keeps the new shape and the old colour', () => {
    const start = createGame({ queue: 'J' });
    const held = play(start, 'reflect', 'hold');
    const reflected = { shape: 'L', colour: start.piece.colour };
    expect(previewOf(held).held).to.include(reflected);
    expect(play(held, 'hardDrop', 'hold').piece).to.include({ ...reflected, rotation: 0 });
  });
});
