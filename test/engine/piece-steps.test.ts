import { expect } from '@open-wc/testing';
import { readOptions } from '../../src/engine/options.js';
import { Cursor } from '../../src/replay/cursor.js';
import { readReplay } from '../../src/replay/format.js';
import { History } from '../../src/replay/history.js';
import arcade from '../fixtures/replays/arcade-v1.json';
import dig from '../fixtures/replays/dig-v2.json';
import modern from '../fixtures/replays/modern-v1.json';
import practice from '../fixtures/replays/practice-v3.json';
import scatter from '../fixtures/replays/scatter-v1.json';
import score from '../fixtures/replays/score-v2.json';
import small from '../fixtures/replays/small-v2.json';
import squared from '../fixtures/replays/squared-v1.json';
import versus from '../fixtures/replays/versus-v2.json';
import wide from '../fixtures/replays/wide-v2.json';

const FIXTURES = { arcade, dig, modern, practice, scatter, score, small, squared, versus, wide };
const pictureOf = ({ timeMs, pieces, score, piece, grid }) => ({ timeMs, pieces, score, piece, grid });

describe('steps by piece', () => {
  for (const [name, { replay }] of Object.entries(FIXTURES)) {
    it(`meet each piece of the ${name} replay in both directions, where practice can go on`, () => {
      const cursor = new Cursor(readReplay(replay));
      cursor.step('previous');
      const met = [];
      for (; !cursor.atEnd; cursor.step('next')) met.push(cursor.state);
      expect(new Set(met.map(({ pieces }) => pieces)).size).to.be.at.least(cursor.last.pieces);

      const { played } = cursor;
      const practised = History.after({ ...played, options: { ...played.options, practice: true } });
      const expected = cursor.last.over ? met.at(-1) : cursor.last;
      expect(pictureOf(practised.simulation.state)).to.eql(pictureOf(expected));

      for (const state of met.reverse()) {
        cursor.step('previous');
        expect(cursor.state).to.equal(state);
      }
    });
  }

  it('part the pieces of one millisecond, and a held picture stays', () => {
    const cursor = new Cursor({
      options: readOptions({ rules: 'modern', seed: 's' }),
      times: [5, 5, 5],
      actions: ['hardDrop', 'hardDrop', 'hardDrop'],
      timeMs: 5,
    });
    for (const pieces of [1, 2, 3]) {
      cursor.step('next');
      cursor.playFor(0);
      expect([cursor.state.pieces, cursor.atEnd]).to.eql([pieces, pieces === 3]);
    }
  });
});
