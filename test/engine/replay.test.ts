import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { playReplay, ReplayError, toGrid } from '../../src/engine.js';
import { record } from './recording.js';

const { replay: good, state: played } = record(
  { rules: 'modern', seed: 'é😀', speed: 1.5 },
  Array(40).fill([250, 'plan']),
);
const TWELVE_HOURS = 43_200_000;
const waiting = { version: 1, options: { spawn: 'manual' }, inputs: '', count: 0, timeMs: 0 };

const BAD = {
  'nothing at all': [undefined, /malformed/],
  null: [null, /malformed/],
  'a number': [5, /malformed/],
  'text that is not JSON': ['<html>', /not JSON/],
  'truncated JSON': [JSON.stringify(good).slice(0, -9), /truncated/],
  'truncated inputs': [{ ...good, inputs: good.inputs.slice(0, -1) }, /truncated/],
  'a time without its action': [{ ...waiting, inputs: '5', timeMs: 9 }, /truncated/],
  'more inputs than it counts': [{ ...good, count: 3 }, /more inputs than its count/],
  'a later version': [{ ...good, version: 4 }, /unknown version, 4/],
  'practice without its mark': [{ ...good, version: 3 }, /version 3 goes with the option practice/],
  'a gravity switch outside practice': [{ ...good, inputs: 'Z', count: 1 }, /unknown action "Z"/],
  'no version': [{ ...good, version: undefined }, /This is not a replay/],
  'no options': [{ ...good, options: null }, /no options/],
  'an unknown rule set': [{ ...good, options: { rules: 'nes' } }, /rules cannot be "nes"/],
  'a bad option': [{ ...good, options: { rows: 99 } }, /rows cannot be 99/],
  'inputs that are not text': [{ ...good, inputs: [] }, /inputs is not text/],
  'a count that is not whole': [{ ...good, count: '4' }, /count/],
  'an end that is not whole': [{ ...good, timeMs: 0.5 }, /timeMs/],
  'an unknown action': [{ ...waiting, inputs: 'AZ', count: 2 }, /unknown action "Z" at input 2/],
  'a negative gap': [{ ...waiting, inputs: '9A-5A', count: 2, timeMs: 20 }, /runs backwards at input 2/],
  'an end before the last input': [{ ...good, timeMs: good.timeMs - 1 }, /runs backwards/],
  'an end before the start': [{ ...waiting, timeMs: -1 }, /runs backwards/],
  'an endless gap': [{ ...waiting, inputs: `${'z'.repeat(1e6)}A`, count: 1 }, /runs backwards/],
  'more than 12 hours': [{ ...waiting, timeMs: TWELVE_HOURS + 1 }, /12 hours/],
  'more than 500,000 inputs': [{ ...waiting, inputs: 'A'.repeat(500_001), count: 500_001 }, /500,000 inputs/],
  'inputs after game over': [
    { ...waiting, options: {}, inputs: 'D'.repeat(99), count: 99 },
    /after the game is over/,
  ],
  'time after game over': [{ ...waiting, options: {}, timeMs: TWELVE_HOURS }, /after the game is over/],
};

/** Damage may leave a playable replay. Anything else must be a ReplayError. */
function expectRefusedOrSound(replay) {
  let state;
  try {
    state = playReplay(replay);
  } catch (error) {
    expect(error).to.be.instanceOf(ReplayError);
    return expect(error.message).to.match(/^(The replay|This is not a replay:) .{5,300}$/s);
  }
  for (const figure of ['score', 'lines', 'level', 'pieces', 'timeMs'])
    expect(state[figure]).to.satisfy(Number.isSafeInteger);
  expect(toGrid(state, { piece: true }).flat().length).to.equal(state.options.rows * state.options.columns);
}

describe('a replay', function () {
  this.timeout(60_000);

  it('is small JSON, with only the options that differ from the defaults', () => {
    const { replay } = record({ seed: 's', speed: 1, rows: 30 }, [
      [0, 'left'],
      [100, 'hold'],
      [0, 'hardDrop'],
    ]);
    expect(replay).to.deep.equal({
      version: 1,
      options: { rules: 'arcade', seed: 's', rows: 30 },
      inputs: 'A2sJD',
      count: 3,
      timeMs: 100,
    });
  });

  it('takes under 6 bytes an input, even at an input a minute', () => {
    const { replay } = record({ spawn: 'manual' }, Array(700).fill([60_000, 'left']));
    expect(JSON.stringify(replay).length / replay.count).to.be.below(6);
  });

  it('plays from text with a byte-order mark and CRLF line ends', () => {
    expect(playReplay(`\uFEFF${JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')}`)).to.deep.equal(
      played,
    );
  });

  it('plays at exactly 12 hours and 500,000 inputs', () => {
    const longest = { ...waiting, inputs: 'A'.repeat(500_000), count: 500_000, timeMs: TWELVE_HOURS };
    expect(playReplay(longest).timeMs).to.equal(TWELVE_HOURS);
  });

  for (const [fault, [replay, cause]] of Object.entries(BAD)) {
    it(`is refused with the cause for ${fault}`, () => {
      expect(() => playReplay(replay))
        .to.throw(ReplayError, cause)
        .with.property('name', 'ReplayError');
    });
  }

  it('is refused wherever its inputs are cut', () => {
    for (let end = 0; end < good.inputs.length; end++) {
      expect(() => playReplay({ ...good, inputs: good.inputs.slice(0, end) })).to.throw(
        ReplayError,
        'truncated',
      );
    }
  });

  it('is refused or sound after random damage to its text', () => {
    const text = JSON.stringify(good);
    const splice = fc.tuple(fc.nat(text.length), fc.nat(2), fc.string({ maxLength: 2 }));
    const damage = (damaged, [at, cut, added]) => damaged.slice(0, at) + added + damaged.slice(at + cut);
    fc.assert(
      fc.property(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) => {
        expectRefusedOrSound(splices.reduce(damage, text));
      }),
      { seed: 7, numRuns: 2000 },
    );
  });

  it('is refused or sound with any value in any field or option', () => {
    const value = fc.anything({
      withBigInt: true,
      withNullPrototype: true,
      withSparseArray: true,
      withMap: true,
      maxDepth: 2,
    });
    const option = fc.constantFrom(...Object.keys(played.options));
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(good)), option, value, (field, name, anything) => {
        expectRefusedOrSound(anything);
        expectRefusedOrSound({ ...good, [field]: anything });
        expectRefusedOrSound({ ...good, options: { ...good.options, [name]: anything } });
        expectRefusedOrSound({
          ...good,
          options: { piece: { shape: 'T', left: anything, bottom: anything } },
        });
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});
