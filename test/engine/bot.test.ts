import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { placementsOf } from '../../src/bot/placements.js';
import { Turn } from '../../src/bot/turn.js';
import { addGarbage, advance, step } from '../../src/engine.js';
import { createPuzzle } from '../../src/engine/puzzle.js';
import { playRound, playTurn, versusGame } from './bot-play.js';
import { range, times } from './scenario.js';

function movesOf(turn) {
  const moves = [];
  while (turn.dueAt < Infinity) moves.push([turn.dueAt, turn.take()]);
  return moves;
}

function playAlone(level, pieces, seed = 'alone') {
  let state = versusGame(seed);
  while (!state.over && state.pieces < pieces) state = playTurn(state, level);
  return state;
}

describe('the versus bot', function () {
  this.timeout(120_000);

  it('makes the same moves at the same times, however its thinking is sliced', () => {
    const state = playAlone(5, 8);
    const sliced = new Turn(state, 5);
    const { dueAt } = sliced;
    let slices = 0;
    while (sliced.think()) slices++;
    expect(slices).to.be.above(100);
    expect(sliced.dueAt).to.equal(dueAt);
    expect(movesOf(sliced)).to.deep.equal(movesOf(new Turn(state, 5)));
  });

  it('knows neither the pieces beyond five previews nor the holes to come', () => {
    const stack = ['XX....X...', 'XXX.XXXXX.'];
    for (const shown of ['TSZJLO', 'ZOSLJT', 'OOSZSZ']) {
      const plans = [...'ITO'].map((hidden) => {
        const state = versusGame(hidden, { stack, queue: shown + hidden.repeat(4) });
        return JSON.stringify(movesOf(new Turn(addGarbage(state, 3), 5)));
      });
      expect(new Set(plans).size).to.equal(1);
    }
  });

  it('makes only moves that take effect, and locks one piece a turn, also on a high stack', () => {
    for (const level of range(5, 1)) {
      let state = versusGame('pressed');
      while (!state.over) {
        const { pieces } = state;
        for (const [atMs, action] of movesOf(new Turn(state, level))) {
          const before = advance(state, atMs - state.timeMs);
          state = step(before, action);
          expect([before.pieces, state === before]).to.deep.equal([pieces, false]);
        }
        expect(state.pieces).to.equal(pieces + 1);
        state = addGarbage(state, 2);
      }
    }
  });

  it('plays from about 0.5 to about 2.5 pieces a second', () => {
    const paces = range(5, 1)
      .map((level) => playAlone(level, 30))
      .map(({ pieces, timeMs }) => (1000 * pieces) / timeMs);
    [0.5, 0.8, 1.2, 1.7, 2.5].forEach((pace, index) => expect(paces[index] / pace).to.be.closeTo(1, 0.15));
  });

  it('spins a T into a slot', () => {
    const stack = ['XX........', 'X...XXXXXX', 'XX.XXXXXXX'];
    const { clear } = playTurn(versusGame('', { stack, queue: 'TTOOOO' }), 3).lastLock;
    expect(clear).to.include({ rows: 2, spin: 'full' });
  });

  it('attacks hard at level 5, and at level 1 tops out by itself', () => {
    const [strong, weak] = [playAlone(5, 80), playAlone(1, 200)];
    expect(strong.sent).to.be.at.least(40);
    expect([strong.over, weak.over]).to.deep.equal([false, true]);
  });

  it('repeats a seeded round, which the higher level wins', () => {
    const round = playRound([2, 3], 'round');
    expect(round.winner).to.equal(1);
    expect(playRound([2, 3], 'round')).to.deep.equal(round);
  });

  it('finds the same places for a coming T as the engine allows', () => {
    const row = fc.array(fc.constantFrom('.', '.', 'X'), { minLength: 5, maxLength: 5 });
    let spins = 0;
    const check = (rows) => {
      const stack = [...times(2, '......'), ...rows.map((cells) => `${cells.join('')}.`)];
      const start = createPuzzle({ rules: 'modern', columns: 6, rows: 10, stack, queue: 'T' });
      const keyOf = ({ piece, spin }) =>
        [piece.rotation, piece.bounds.left, piece.bounds.bottom, spin !== 'none'].join();
      const reached = new Map([[keyOf(start), start]]);
      for (const state of reached.values()) {
        for (const action of ['left', 'right', 'softDrop', 'rotateCw', 'rotateCcw']) {
          const moved = step(state, action);
          if (!reached.has(keyOf(moved))) reached.set(keyOf(moved), moved);
        }
      }
      const resting = [...reached.values()].filter((state) => step(state, 'softDrop') === state).map(keyOf);
      // Where a spin is possible, the bot has no use for the plain drop.
      const allowed = resting.filter(
        (key) => key.endsWith('true') || !resting.includes(key.replace('false', 'true')),
      );
      const found = placementsOf(start.stack, 'T', true);
      spins += found.filter(({ spin }) => spin !== 'none').length;
      expect(
        found.map(({ form, left, bottom, spin }) => [form.rotation, left, bottom, spin !== 'none'].join()),
      ).to.have.members(allowed);
    };
    fc.assert(fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), check), { seed: 15, numRuns: 60 });
    expect(spins).to.be.above(5);
  });
});
