import { expect } from '@open-wc/testing';
import { createGame, ghost, nextDeadline, step, Tetromino } from '../../src/engine.js';
import {
  ACTIONS_OF,
  ALL_ACTIONS,
  ALL_RULES,
  play,
  range,
  ROWS_OF,
  SHAPES_OF,
  TICK_RULES,
  times,
  withPiece,
} from './scenario.js';

// Each shape in its box, top to bottom, in rotations 0 to 3.
const BOXES = {
  I: ['..../XXXX/..../....', '..X./..X./..X./..X.', '..../..../XXXX/....', '.X../.X../.X../.X..'],
  O: times(4, 'XX/XX'),
  T: ['.X./XXX/...', '.X./.XX/.X.', '.../XXX/.X.', '.X./XX./.X.'],
  S: ['.XX/XX./...', '.X./.XX/..X', '.../.XX/XX.', 'X../XX./.X.'],
  Z: ['XX./.XX/...', '..X/.XX/.X.', '.../XX./.XX', '.X./XX./X..'],
  J: ['X../XXX/...', '.XX/.X./.X.', '.../XXX/..X', '.X./.X./XX.'],
  L: ['..X/XXX/...', '.X./.X./.XX', '.../XXX/X..', 'XX./.X./.X.'],
};

function cellsOf(box, left, bottom) {
  const rows = box.split('/').reverse();
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === 'X' ? [[left + x, bottom + y]] : [])),
  );
}

describe('a tetromino', () => {
  it('knows its shape, rotation, colour, cells and bounds', () => {
    const { piece } = withPiece('arcade', 'L', 1, 2, 5);
    expect(piece).to.be.instanceOf(Tetromino);
    expect(piece).to.include({ shape: 'L', rotation: 1, colour: 6 });
    expect(piece.cells.join(' ')).to.equal('2,5 3,5 2,6 2,7');
    expect(piece.bounds).to.deep.equal({ left: 2, right: 3, bottom: 5, top: 7 });
  });
});

for (const rules of ALL_RULES) {
  describe(`moves under ${rules}`, () => {
    for (const shape of SHAPES_OF[rules]) {
      it(`turns ${shape} rigidly in its box, both ways`, () => {
        const start = withPiece(rules, shape, 0, 3, 10);
        const boxBottom = { I: 8, O: 10 }[shape] ?? 9;
        for (const turns of range(5)) {
          const clockwise = play(start, times(turns, 'rotateCw')).piece;
          const back = play(start, times(4 - turns, 'rotateCcw')).piece;
          expect(clockwise.cells).to.deep.equal(cellsOf(BOXES[shape][turns % 4], 3, boxBottom));
          expect(clockwise.rotation).to.equal(shape === 'O' ? 0 : turns % 4);
          expect(back).to.deep.equal(clockwise);
        }
      });
    }

    it('shifts a column at a time and stops at the walls of a well 10 wide', () => {
      const start = withPiece(rules, 'T', 0, 3, 10);
      expect(step(start, 'left').piece.bounds.left).to.equal(2);
      expect(step(start, 'right').piece.bounds.left).to.equal(4);
      expect(play(start, times(12, 'left')).piece.bounds.left).to.equal(0);
      expect(play(start, times(12, 'right')).piece.bounds.right).to.equal(9);
    });

    it('changes nothing for a move that does not fit', () => {
      const state = withPiece(rules, 'I', 1, 4, 0, { stack: times(8, 'XXXX.XXXXX') });
      for (const action of [
        'left',
        'right',
        'softDrop',
        'dropSix',
        'rotateCw',
        'rotateCcw',
        'rotate180',
        'spawn',
      ]) {
        expect(step(state, action), action).to.equal(state);
      }
    });

    it('changes nothing for an action that it lacks', () => {
      const state = withPiece(rules, 'L', 0, 3, 10);
      for (const action of [...ALL_ACTIONS, 'fly', 'constructor', undefined]) {
        const idle = !ACTIONS_OF[rules].includes(action) || action === 'spawn' || action === 'spawnAuto';
        expect(step(state, action) === state, action).to.equal(idle);
      }
    });

    it('locks a hard drop at once, where the ghost was, and brings the next piece', () => {
      const state = withPiece(rules, 'O', 0, 0, 10, { stack: ['.X........'], queue: 'T' });
      expect(ghost(state).cells.join(' ')).to.equal('0,1 1,1 0,2 1,2');
      const dropped = step(state, 'hardDrop');
      expect(dropped).to.include({ pieces: 1, timeMs: 0 });
      expect(dropped.lastLock.piece).to.deep.equal(ghost(state));
      expect(dropped.lastLock.dropped).to.equal(9);
      expect(dropped.piece.shape).to.equal('T');
    });

    it('lands on the floor under an overhang', () => {
      expect(
        ghost(withPiece(rules, 'O', 0, 0, 2, { stack: ['XX........', ...times(4, '..X.......')] })).bounds
          .bottom,
      ).to.equal(0);
    });

    it('soft-drops one row, restarts the fall timer and never locks', () => {
      const start = withPiece(rules, 'O', 0, 0, 10);
      const dropped = play(start, 300, 'softDrop');
      expect(dropped.piece.bounds.bottom).to.equal(9);
      expect(nextDeadline(dropped)).to.equal(nextDeadline(start));
      expect(play(start, times(30, 'softDrop')).pieces).to.equal(0);
    });

    it('gains no time from a soft drop that cannot move', () => {
      const start = withPiece(rules, 'O', 0, 0, 0);
      expect(nextDeadline(play(start, 300, 'softDrop'))).to.equal(nextDeadline(start) - 300);
    });

    it('gains no time from shifts and turns in the air', () => {
      const start = withPiece(rules, 'T', 0, 3, 10);
      expect(nextDeadline(play(start, 300, 'left', 'rotateCw'))).to.equal(nextDeadline(start) - 300);
    });

    it('moves an upright I at either wall inward whole, or changes nothing', () => {
      for (const [column, inward] of [
        [0, [0, 3]],
        [9, [6, 9]],
      ]) {
        for (const rotation of [1, 3]) {
          for (const turn of ['rotateCw', 'rotateCcw']) {
            const state = withPiece(rules, 'I', rotation, column, 8);
            const { left, right } = step(state, turn).piece.bounds;
            expect([left, right]).to.deep.equal(rules === 'scatter' ? [column, column] : inward);
          }
        }
      }
    });

    it('never keeps a piece aloft for ever, however it is turned', () => {
      const spins = [['rotateCw'], ['rotateCcw'], ['rotate180'], ['reflect'], ['rotateCw', 'rotateCcw']];
      for (const shape of SHAPES_OF[rules]) {
        for (const spin of spins) {
          const state = play(withPiece(rules, shape, 0, 3, 2), times(300, spin, 50));
          expect(state.pieces, `${shape} ${spin}`).to.be.above(0);
        }
      }
    });

    it('does not turn a piece out of the 20 hidden rows', () => {
      const top = ROWS_OF[rules] + 19;
      expect(step(withPiece(rules, 'I', 0, 3, top), 'rotateCw').piece.bounds.top).to.equal(top);
    });
  });
}

for (const rules of TICK_RULES) {
  describe(`locking under ${rules}`, () => {
    const period = nextDeadline(createGame({ rules }));

    it('locks on the fall tick that finds the piece resting, whatever it did meanwhile', () => {
      const landed = play(withPiece(rules, 'O', 0, 3, 1), period, period - 1, 'left', 'right');
      expect(landed.pieces).to.equal(0);
      expect(play(landed, 1).pieces).to.equal(1);
    });

    it('lets a piece that slid off a ledge fall on', () => {
      const state = play(withPiece(rules, 'O', 0, 0, 1, { stack: ['X.........'] }), period - 1, 'right', 1);
      expect([state.pieces, state.piece.bounds.bottom]).to.deep.equal([0, 0]);
    });
  });
}

describe('a blocked turn', () => {
  for (const rules of ['arcade', 'squared']) {
    it(`is nudged one left, or else one right, under ${rules}`, () => {
      const flat = (stack) => step(withPiece(rules, 'T', 0, 3, 1, { stack }), 'rotateCw').piece;
      expect(flat(['..........']).bounds).to.include({ left: 4, bottom: 0 });
      expect(flat(['....X.....']).bounds).to.include({ left: 3, bottom: 0 });
      expect(flat(['...XX.....']).bounds).to.include({ left: 5, bottom: 0 });
      expect(flat(['...XXX....']).rotation).to.equal(0);
    });

    it(`nudges an I by −1, +1, −2, +2 under ${rules}`, () => {
      const floors = ['.....X....', '....XX....', '....XXX...', '...XXXX...', '...XXXXX..'];
      const pieces = floors.map(
        (row) => step(withPiece(rules, 'I', 0, 3, 2, { stack: [row] }), 'rotateCw').piece,
      );
      expect(pieces.map(({ rotation, bounds }) => rotation && bounds.left)).to.deep.equal([4, 6, 3, 7, 0]);
    });

    it(`is never lifted off the floor under ${rules}`, () => {
      expect(step(withPiece(rules, 'T', 0, 3, 0), 'rotateCw').piece.rotation).to.equal(0);
    });
  }

  it('is refused under scatter', () => {
    const state = withPiece('scatter', 'T', 0, 3, 1, { stack: ['....X.....'] });
    expect(step(state, 'rotateCw')).to.equal(state);
  });
});
