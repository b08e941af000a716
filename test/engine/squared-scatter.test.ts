import { expect } from '@open-wc/testing';
import { createGame } from '../../src/engine.js';
import { clearRows, dropSquares, fallPeriod, play, range } from './scenario.js';

describe('squared', () => {
  const rules = 'squared';

  it('falls n rows a second at level n', () => {
    for (const level of range(20, 1)) {
      expect(fallPeriod({ rules, startLevel: level })).to.equal(Math.round(1000 / level));
    }
  });

  it('rises a level every 25 pieces, up to 20', () => {
    const states = dropSquares(530, { rules });
    const levels = [24, 25, 49, 50, 474, 475, 530].map((pieces) => states[pieces - 1].level);
    expect(levels).to.deep.equal([1, 2, 2, 3, 19, 20, 20]);
  });

  it('scores rows² × level × speed, rounded up', () => {
    const scores = (options) => range(5).map((rows) => clearRows(rules, rows, options).score);
    expect(scores({})).to.deep.equal([0, 1, 4, 9, 16]);
    expect(scores({ startLevel: 3, speed: 1.5 })).to.deep.equal([0, 5, 18, 41, 72]);
    expect(scores({ speed: 0.25 })).to.deep.equal([0, 1, 1, 3, 4]);
  });

  it('does not round up a whole product that binary fractions miss', () => {
    for (const startLevel of range(20, 1)) {
      for (const tenths of range(38, 3)) {
        const { score } = clearRows(rules, 3, { startLevel, speed: tenths / 10 });
        expect(score, `${startLevel} × ${tenths / 10}`).to.equal(Math.ceil((9 * startLevel * tenths) / 10));
      }
    }
  });

  it('scores with the level from before the lock', () => {
    expect(dropSquares(25, { rules }).at(-1)).to.include({ level: 2, score: 5 * 4 });
  });
});

describe('scatter', () => {
  const rules = 'scatter';

  it('scores 100, 400, 900 and 1,600, at any level', () => {
    for (const startLevel of [1, 15]) {
      expect(range(5).map((rows) => clearRows(rules, rows, { startLevel }).score)).to.deep.equal([
        0, 100, 400, 900, 1600,
      ]);
    }
  });

  it('falls by its table', () => {
    expect(
      range(15, 1)
        .map((startLevel) => fallPeriod({ rules, startLevel }))
        .join(' '),
    ).to.equal('800 680 578 491 418 355 302 256 218 185 158 134 114 97 82');
  });

  it('rises a level every 10 rows, up to 15', () => {
    const states = dropSquares(400, { rules });
    const levels = [8, 10, 18, 20, 138, 140, 160].map(
      (lines) => states.find((state) => state.lines === lines).level,
    );
    expect(levels).to.deep.equal([1, 2, 2, 3, 14, 15, 15]);
  });
});

for (const rules of ['squared', 'scatter']) {
  describe(`drops under ${rules}`, () => {
    it('earn nothing', () => {
      expect(play(createGame({ rules }), 'softDrop', 'hardDrop')).to.include({ pieces: 1, score: 0 });
    });
  });
}
