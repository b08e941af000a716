import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { addGarbage, createGame, playReplay, ReplayError, step, toGrid } from '../../src/engine.js';
import { attackOf } from '../../src/engine/versus.js';
import { Cursor } from '../../src/replay/cursor.js';
import { readReplay } from '../../src/replay/format.js';
import { versusGame } from './bot-play.js';
import { anyInputs, record } from './recording.js';
import { clearRows, dropSquares, holesOf, play, range, shiftTo, times } from './scenario.js';

const plain = { rows: 1, spin: 'none', combo: 0, backToBack: false, perfect: false };
const attacks = (...clears) => clears.map((clear) => attackOf({ ...plain, ...clear })).join(' ');

/** A game that waits for its pieces, an I and then an O, above a shaft of that depth. */
const aboveShaft = (rows) =>
  versusGame('', { spawn: 'manual', queue: 'IO', stack: [...times(rows, '.XXXXXXXXX'), 'XXXXXXXXX.'] });
const fillShaft = (state) => step(shiftTo(play(state, 'spawn', 'rotateCw'), 0), 'hardDrop');

describe('an attack', () => {
  it('follows the table', () => {
    expect(attacks(...range(5).map((rows) => ({ rows })))).to.equal('0 0 1 2 4');
    expect(attacks(...range(4).map((rows) => ({ rows, spin: 'full' })))).to.equal('0 2 4 6');
    expect(attacks(...range(3).map((rows) => ({ rows, spin: 'mini' })))).to.equal('0 0 1');
    expect(attacks({ rows: 4, backToBack: true }, { spin: 'mini', backToBack: true })).to.equal('5 1');
    expect(attacks(...range(14).map((combo) => ({ combo })))).to.equal('0 0 1 1 2 2 3 3 4 4 4 5 5 5');
    expect(attacks({ rows: 4, backToBack: true, combo: 5, perfect: true })).to.equal('10');
  });

  it('is sent only in versus, where the level stays', () => {
    expect([true, false].map((versus) => clearRows('modern', 4, { versus }).sent)).to.deep.equal([4, 0]);
    expect(dropSquares(25, { rules: 'modern', versus: true }).at(-1)).to.include({ sent: 50, level: 1 });
  });

  it('gains a row from 180 s, and one more every 30 s, unless it has none', () => {
    const sent = (rows) =>
      [179_999, 180_000, 209_999, 210_000].map((ms) => fillShaft(play(aboveShaft(rows), ms)).sent);
    expect([sent(4).join(), sent(1).join()]).to.deep.equal(['4,5,5,6', '0,0,0,0']);
  });

  it('cancels incoming rows before the rest is sent', () => {
    expect(fillShaft(addGarbage(aboveShaft(4), 3))).to.include({ incoming: 0, sent: 1 });
    expect(fillShaft(addGarbage(aboveShaft(4), 7))).to.include({ incoming: 3, sent: 0 });
  });

  it('cancels the oldest rows first', () => {
    const state = fillShaft(addGarbage(play(addGarbage(aboveShaft(4), 5), 500), 3));
    expect(play(state, 'spawn', 'hardDrop').lastLock.risen).to.equal(1);
  });
});

describe('incoming garbage', () => {
  it('waits 500 ms, and then rises at a lock', () => {
    const state = addGarbage(versusGame(''), 2);
    expect(play(state, 499, 'hardDrop').incoming).to.equal(2);
    expect(holesOf(play(state, 900))).to.deep.equal([]);
    const risen = play(state, 500, 'hardDrop');
    expect([risen.incoming, holesOf(risen).length]).to.deep.equal([0, 2]);
  });

  it('stays down at a lock that clears', () => {
    expect(fillShaft(play(addGarbage(aboveShaft(1), 2), 500))).to.include({ lines: 1, incoming: 2 });
  });

  it('rises 8 rows at most, with one seeded hole for each attack', () => {
    const holes = (seed) => {
      const first = play(addGarbage(addGarbage(versusGame(seed), 10), 2), 500, 'hardDrop');
      expect(first.incoming).to.equal(4);
      return holesOf(step(first, 'hardDrop')).join('');
    };
    expect(holes('a'))
      .to.match(/^(\d)\1(?!\1)(\d)\2{9}$/)
      .and.equal(holes('a'))
      .and.not.equal(holes('b'));
  });

  it('rises before the next piece enters', () => {
    const state = addGarbage(versusGame('', { rows: 8, queue: 'OO' }), 8);
    expect(play(state, 500, 'hardDrop').ending).to.equal('topout');
  });

  it('tops out when it lifts a cell past the hidden rows', () => {
    const ending = (rows) =>
      play(addGarbage(versusGame('', { stack: times(36, 'X.........') }), rows), 500, 'hardDrop').ending;
    expect([ending(4), ending(5)]).to.deep.equal([null, 'topout']);
  });

  it('is refused with the cause, unless it is whole rows in a versus game', () => {
    for (const rows of [-1, 1.5, NaN, '2', undefined, 2001]) {
      expect(() => addGarbage(versusGame(''), rows)).to.throw(RangeError, 'whole rows');
    }
    expect(() => addGarbage(createGame(), 1)).to.throw(RangeError, 'versus: true');
  });

  it('changes nothing with no rows, or after the end', () => {
    const [fresh, over] = [versusGame(''), play(versusGame(''), times(30, 'hardDrop'))];
    expect([addGarbage(fresh, 0) === fresh, addGarbage(over, 1) === over]).to.deep.equal([true, true]);
  });
});

describe('garbage in a replay', () => {
  const { replay } = record({ versus: true }, [
    [100, 12],
    [0, 'left'],
  ]);

  it('is an input with its rows in brackets', () => {
    expect(replay).to.deep.include({ version: 2, inputs: '2s(12)A', count: 2 });
  });

  it('is refused if it is impossible', () => {
    const forged = ['(0)', '(-1)', '(1.5)', '()', '(x)', '(2001)'].map((text) => ({ inputs: `${text}A` }));
    for (const change of [...forged, { inputs: '(2000)(1)' }, { options: {} }]) {
      expect(() => playReplay({ ...replay, ...change })).to.throw(ReplayError, 'impossible garbage at input');
    }
    expect(() => playReplay({ ...replay, inputs: 'A(12' })).to.throw(ReplayError, 'truncated');
  });
});

describe('any versus game', function () {
  this.timeout(60_000);
  const options = fc.record({
    rules: fc.constant('modern'),
    versus: fc.constant(true),
    seed: fc.string(),
    columns: fc.constantFrom(4, 5, 6, 10, 23),
    rows: fc.constant(40),
  });
  const inputs = anyInputs(
    'modern',
    fc.constant('plan'),
    fc.constant('plan'),
    fc.constant(1),
    fc.constant(3),
  );
  const always = (check) => fc.assert(fc.property(options, inputs, check), { seed: 15, numRuns: 60 });
  const countCells = (state) =>
    toGrid(state, { rows: 70 })
      .flat()
      .filter((cell) => cell !== null).length;

  it('accounts for each row that it was sent: cancelled, risen or waiting', () => {
    const seen = { cancelled: 0, risen: 0 };
    always((options, inputs) => {
      let received = 0;
      let attacked = 0;
      const { state } = record(options, inputs, (before, after, input) => {
        if (typeof input === 'number') received += input;
        if (after.pieces > before.pieces) attacked += attackOf(after.lastLock.clear);
      });
      const { columns } = options;
      const risen = (countCells(state) + columns * state.lines - 4 * state.pieces) / (columns - 1);
      const cancelled = attacked - state.sent;
      expect(cancelled + risen + state.incoming).to.equal(received);
      seen.cancelled += cancelled;
      seen.risen += risen;
    });
    expect(Math.min(seen.cancelled, seen.risen)).to.be.above(20);
  });

  it('equals its replay, at once or played on by a viewer', () => {
    always((options, inputs) => {
      const { state, replay } = record(options, inputs);
      expect(playReplay(JSON.stringify(replay))).to.deep.equal(state);
      const cursor = new Cursor(readReplay(replay));
      while (!cursor.atEnd) cursor.playFor(777);
      expect(cursor.state).to.deep.equal(state);
    });
  });
});
