import { expect } from '@open-wc/testing';
import { createGame, step } from '../../src/engine.js';
import { sourceOf } from '../../src/game/game-service.js';
import { extraPressesOf, fewestPresses } from '../../src/game/presses/finesse.js';
import { virtualGame } from '../support/service.js';

/** By the leftmost column: as it enters, clockwise, flipped and anticlockwise. */
const FEWEST = {
  I: ['1210121', '2222112222', '1210121', '2222112222'],
  O: Array(4).fill('122101221'),
  SZ: ['12101221', '222112322', '12101221', '222112322'],
  TJL: ['12101221', '223212332', '34323443', '232123322'],
};

it('the search gives the known fewest presses of modern', () => {
  const { actions } = virtualGame({ rules: 'modern' }).service.settings;
  for (const [shapes, table] of Object.entries(FEWEST)) {
    for (const queue of shapes) {
      const first = createGame({ rules: 'modern', queue });
      const found = [0, 1, 2, 3].map((turns) => {
        let state = [...Array(turns).fill('rotateCw'), ...Array(9).fill('left')].reduce(step, first);
        let digits = '';
        for (let last; state !== last; [last, state] = [state, step(state, 'right')])
          digits += fewestPresses(first, first.piece, state.piece, actions);
        return digits;
      });
      expect(found, queue).to.eql(table);
    }
  }
});

describe("a piece's presses", () => {
  /** A move ending in + is a repeat, and one ending in ~ a drag. Gives `presses/extraPresses` for each lock. */
  function play(moves, settings = {}) {
    const { service, details } = virtualGame({ rules: 'modern', queue: 'TTT', ...settings });
    const source = sourceOf(service);
    source.tally.judges.push((steering) => extraPressesOf(steering, service.settings));
    service.start();
    for (const move of moves.split(' ')) {
      const kind = { isRepeat: move.endsWith('+'), isDrag: move.endsWith('~') };
      source.send(move === 'undo' ? { type: move } : { type: 'act', action: move.replace(/\W/, ''), kind });
    }
    const locks = details('lock').map(({ presses, extraPresses }) => `${presses}/${extraPresses}`);
    return { locks: locks.join(' '), ...source.tally.figuresAt(service.state) };
  }

  for (const [title, moves, locks, settings] of [
    ['count a held key once', 'left left+ left+ hardDrop', '2/0'],
    ['have the taps beyond the fewest as extra', 'left left left hardDrop', '4/2'],
    ['count a press that is blocked', 'left left+ left+ left hardDrop', '3/1'],
    ['leave out a direction that is held into the piece', 'left+ left+ left+ hardDrop', '1/0'],
    [
      'have no fault for a half turn, or for two turns',
      'rotate180 hardDrop rotateCw rotateCw hardDrop',
      '2/0 3/0',
    ],
    ['are judged anew after a hold', 'left right hold right hardDrop', '5/0'],
    ['are not judged after a soft drop', 'left right softDrop hardDrop', '4/null'],
    ['are not judged after a drag', 'left~ right hardDrop', '3/null'],
    ['are not judged where gravity leaves no time', 'left right hardDrop', '3/null', { startLevel: 15 }],
    [
      'are not judged in the top two rows',
      'left right hardDrop',
      '3/null',
      { rows: 4, stack: '...X......', practice: true, gravity: 'off' },
    ],
  ]) {
    it(title, () => expect(play(moves, settings).locks).to.equal(locks));
  }

  it('add up to kpp and finesse, which undo takes back', () => {
    const twoPieces = 'left right hardDrop right right right right hardDrop';
    expect(play(twoPieces, { practice: true })).to.include({ kpp: 4, finesse: 5 });
    expect(play(`${twoPieces} left undo`, { practice: true })).to.include({ kpp: 3, finesse: 2 });
  });
});
