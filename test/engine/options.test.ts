import { expect } from '@open-wc/testing';
import { advance, createGame, step, toGrid } from '../../src/engine.js';
import { picture, times, withPiece } from './scenario.js';

const T = { shape: 'T', rotation: 0, left: 0, bottom: 0 };
const loop = {};
loop.self = loop;

const BAD = {
  rules: ['nes', 'Arcade', 'constructor', '', null, 1, ['arcade']],
  seed: [1, null, {}, 5n, Symbol('seed'), loop],
  columns: [3, 31, 9.5, '10', null],
  versus: ['true', 1, null],
  rows: [3, 41, 20.5, '22', NaN, null],
  startLevel: [0, 7, 1.5, '1', Infinity],
  speed: [0.24, 4.01, 0, -1, NaN, '1', null],
  goal: [
    'lines',
    'lines:0',
    'lines:1.5',
    'lines:040',
    'lines:10001',
    'seconds:-1',
    'seconds:43201',
    'points:9',
    'score:0',
    'score:10000001',
    'dig:0',
    'dig:1001',
    40,
  ],
  spawn: ['Manual', true, null],
  stack: ['XXXXXXXXX.', ['X'], ['...........'], ['....?.....'], [5], Array(2), times(43, '..........'), null],
  queue: ['TX', 't', 'T I', ['T'], null],
  piece: [
    'T',
    5,
    false,
    {},
    ...[
      { shape: 'X' },
      { rotation: 4 },
      { rotation: 0.5 },
      { left: -1 },
      { left: 8 },
      { left: '1' },
      { bottom: -1 },
      { bottom: 41 },
    ].map((change) => ({ ...T, ...change })),
  ],
  startlevel: [2],
};

describe('engine options', () => {
  for (const [name, values] of Object.entries(BAD)) {
    it(`refuse a bad ${name} by name, and say what is allowed`, () => {
      for (const value of values) {
        expect(() => createGame({ [name]: value })).to.throw(
          RangeError,
          new RegExp(`option ${name} cannot be .+: use .+`),
        );
      }
    });
  }

  it('refuse anything but an object', () => {
    for (const options of [null, 'modern', 5, []])
      expect(() => createGame(options)).to.throw(/options .* an object/);
  });

  it('take the top level and the shapes from the rule set', () => {
    for (const [rules, top] of Object.entries({ arcade: 6, squared: 20, scatter: 15, modern: 20 })) {
      expect(createGame({ rules, startLevel: top }).level).to.equal(top);
      expect(() => createGame({ rules, startLevel: top + 1 })).to.throw(`1 to ${top}`);
    }
    expect(() => createGame({ rules: 'squared', queue: 'J' })).to.throw('queue');
    expect(() => createGame({ rules: 'scatter', piece: { ...T, shape: 'Z' } })).to.throw('piece');
  });

  it('accept each limit, and read undefined as the default', () => {
    expect(toGrid(createGame({ rows: 20, speed: 0.25, goal: 'lines:10000' }))).to.have.length(20);
    expect(toGrid(createGame({ rows: 40, speed: 4, goal: 'seconds:43200' }))).to.have.length(40);
    expect(createGame({ rules: undefined, rows: undefined, piece: undefined })).to.deep.equal(createGame());
  });

  it('keep the message short for a long value', () => {
    expect(() => createGame({ queue: '?'.repeat(100_000) })).to.throw(/^.{50,200}$/);
  });

  it('are copied, so that later changes reach no game', () => {
    const options = { stack: ['.........X'], piece: { ...T } };
    const state = createGame(options);
    options.stack.push('X.........');
    options.piece.left = 4;
    expect(state.options).to.deep.include({ stack: ['.........X'], piece: T });
  });
});

describe('advance', () => {
  it('refuses time that is not whole milliseconds', () => {
    for (const ms of [-1, 0.5, NaN, Infinity, '5', undefined]) {
      expect(() => advance(createGame(), ms)).to.throw(RangeError, 'whole milliseconds');
    }
  });
});

describe('presets', () => {
  it('rest a stack on the floor, in the colours of its letters and 7 for filler', () => {
    expect(picture(createGame({ stack: ['X.........', 'IOTSZJLX..'] }))).to.deep.equal([
      '7.........',
      '01234567..',
    ]);
  });

  it('deal the queue first, after a preset piece', () => {
    const queued = createGame({ queue: 'TIOOZZL' });
    expect(queued.piece.shape + queued.next.join('')).to.equal('TIOOZZL');
    const placed = withPiece('arcade', 'S', 1, 7, 3, { queue: 'TIO', spawn: 'manual' });
    expect(placed.piece.cells.join(' ')).to.equal('8,3 7,4 8,4 7,5');
    expect(placed.next.slice(0, 3).join('')).to.equal('TIO');
  });

  it('refuse a piece that overlaps the stack', () => {
    expect(() => createGame({ stack: ['X.........'], piece: T })).to.throw('option piece');
  });

  it('give a game that is over if the stack blocks the first piece', () => {
    expect(createGame({ stack: times(22, '....X.....') })).to.include({ over: true, piece: null });
  });

  it('clear rows that were full from the start with the first lock', () => {
    for (const rules of ['arcade', 'squared', 'scatter', 'modern']) {
      const state = step(createGame({ rules, stack: times(6, 'XXXXXXXXXX') }), 'hardDrop');
      expect(state.lines).to.equal(6);
      expect(state.score).to.satisfy(Number.isInteger);
    }
  });

  it('draw only the visible part of a falling piece', () => {
    const grid = toGrid(withPiece('modern', 'T', 0, 0, 19), { piece: true });
    expect([grid.length, grid[19].join('')]).to.deep.equal([20, '222']);
  });
});
