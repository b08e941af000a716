import { expect } from '@open-wc/testing';
import { nextDeadline, step } from '../../src/engine.js';
import { createPuzzle } from '../../src/engine/puzzle.js';
import { ALL_RULES, play, times } from './scenario.js';

const puzzle = (options) => createPuzzle({ rules: 'modern', rows: 40, ...options });
/** The falling piece, the hold and the previews. */
const pieces = ({ piece, held, next }) => `${piece?.shape ?? '-'} ${held ?? '-'} ${next.join('')}`.trim();

describe('a puzzle’s game', () => {
  for (const rules of ALL_RULES) {
    it(`locks a ${rules} piece only with a hard drop`, () => {
      const start = puzzle({ rules, queue: 'TI' });
      expect([nextDeadline(start), play(start, 60_000).piece]).to.deep.equal([null, start.piece]);
      const landed = play(start, times(50, 'softDrop'), times(40, 'left', 'right', 1000));
      expect([landed.pieces, step(landed, 'hardDrop').pieces]).to.deep.equal([0, 1]);
    });
  }

  it('allows any number of upward kicks', () => {
    const kicked = times(20, 'rotateCw', 'rotateCcw', 'softDrop');
    const state = play(puzzle({ queue: 'T' }), times(50, 'softDrop'), kicked, times(6, 'right'));
    expect(step(state, 'rotateCw').piece.rotation).to.equal(1);
  });

  it('shows only the pieces that are left, and is lost without any', () => {
    let state = puzzle({ queue: 'IOTSZJLIO' });
    const seen = [];
    for (; !state.over; state = step(state, 'hardDrop')) seen.push(state.next.join(''));
    expect(seen.join()).to.equal('OTSZJL,TSZJLI,SZJLIO,ZJLIO,JLIO,LIO,IO,O,');
    expect(state).to.include({ pieces: 9, ending: 'topout' });
  });

  it('brings the held piece last, which cannot be held again', () => {
    const holding = step(puzzle({ queue: 'TI' }), 'hold');
    const last = step(holding, 'hardDrop');
    expect([holding, last].map(pieces)).to.deep.equal(['I T', 'T -']);
    expect(step(last, 'hold')).to.equal(last);
  });

  it('can start with a held piece, or have no hold', () => {
    const swapped = step(puzzle({ queue: 'T', held: 'S' }), 'hold');
    expect([pieces(swapped), swapped.piece.colour]).to.deep.equal(['S T', 3]);
    expect(pieces(step(puzzle({ queue: 'TI', hold: false }), 'hold'))).to.equal('T - I');
  });

  it('is won by its last piece', () => {
    const state = puzzle({ columns: 4, queue: 'I', isSolved: ({ lines }) => lines === 1 });
    expect(step(state, 'hardDrop').ending).to.equal('goal');
  });
});
