import { expect } from '@open-wc/testing';
import { createGame, step } from '../../src/engine.js';
import { ALL_RULES, range, SHAPES_OF } from './scenario.js';

/** The pieces of a game as they enter. The stack is swept after each, so that the game never ends. */
function deal(options, count) {
  const start = createGame(options);
  let state = start;
  return range(count).map(() => {
    const { piece } = state;
    state = step({ ...state, stack: start.stack, level: 1 }, 'hardDrop');
    return piece;
  });
}

const letters = (options, count) =>
  deal(options, count)
    .map(({ shape }) => shape)
    .join('');

/** Expects that many kinds, with a χ² within about five standard deviations of what chance gives. */
function expectFair(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).to.equal(kinds);
  const mean = samples.length / kinds;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(Math.abs(chiSquared - (kinds - 1))).to.be.below(5 * Math.sqrt(2 * (kinds - 1)));
}

const pairs = (items) =>
  range(items.length >> 1).map((index) => `${items[2 * index]} ${items[2 * index + 1]}`);

describe('dealing', function () {
  this.timeout(60_000);

  for (const rules of ALL_RULES) {
    it(`gives ${rules} its own shapes, the same for the same seed and others for another`, () => {
      const dealt = letters({ rules, seed: 'a' }, 100);
      expect([...new Set(dealt)]).to.have.members([...SHAPES_OF[rules]]);
      expect(letters({ rules, seed: 'a' }, 100)).to.equal(dealt);
      for (const seed of ['', 'A', 'aa', 'a ', 'a\0'])
        expect(letters({ rules, seed }, 100)).not.to.equal(dealt);
    });
  }

  for (const rules of ['arcade', 'modern']) {
    it(`gives ${rules} bags of all seven, which begin after the queue`, () => {
      for (const bag of letters({ rules, queue: 'TTT' }, 703).slice(3).match(/.{7}/g))
        expect(new Set(bag).size).to.equal(7);
    });
  }

  it('gives each of the 5,040 orders of a bag equally often', () => {
    expectFair(letters({ seed: 'orders' }, 7 * 80_000).match(/.{7}/g), 5040);
  });

  it('never gives squared a piece twice running, and each other pair equally often', () => {
    const dealt = letters({ rules: 'squared' }, 30_000);
    expect(dealt).not.to.match(/(.)\1/);
    expectFair(pairs(dealt), 30);
  });

  it('does not repeat the last preset piece under squared', () => {
    for (const seed of range(60).map(String)) {
      const piece = { shape: 'T', left: 0, bottom: 0 };
      expect(createGame({ rules: 'squared', seed, queue: 'T' }).next[0]).not.to.equal('T');
      expect(createGame({ rules: 'squared', seed, piece }).next[0]).not.to.equal('T');
    }
  });

  it('gives scatter every shape, colour and column that fits, independently', () => {
    const pieces = deal({ rules: 'scatter' }, 60_000);
    expectFair(pairs(pieces.map(({ shape }) => shape)), 25);
    expectFair(pairs(pieces.map(({ colour }) => colour)), 49);
    expectFair(
      pieces.map(({ shape, colour }) => shape + colour),
      35,
    );
    for (const [shape, columns] of Object.entries({ I: 7, O: 9, T: 8, L: 8, S: 8 })) {
      const places = pieces.filter((piece) => piece.shape === shape);
      expectFair(
        places.map(({ bounds, colour }) => `${bounds.left} ${colour}`),
        columns * 7,
      );
    }
  });

  it('colours the other rule sets by shape', () => {
    for (const rules of ['arcade', 'squared', 'modern']) {
      for (const { shape, colour } of deal({ rules }, 40)) expect(colour).to.equal('IOTSZJL'.indexOf(shape));
    }
  });

  it('gives unrelated games for seeds that count up', () => {
    const namings = [
      String,
      (n) => `${n} game`,
      (n) => `daily:${new Date(n * 864e5).toISOString().slice(0, 10)}`,
    ];
    for (const naming of namings) {
      const openings = range(4000).map((n) => createGame({ seed: naming(n) }).next);
      expectFair(pairs(openings.map(([first]) => first)), 49);
      expectFair(
        openings.map((next) => next[0] + next[5]),
        42,
      );
    }
  });
});
