import { expect } from '@open-wc/testing';
import { advance, createGame, playReplay, step } from '../../src/engine.js';
import { readReplay } from '../../src/replay/format.js';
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
import { ACTIONS_OF, resultOf, resultWithGarbage } from './scenario.js';

// A failure here means that stored replays now play differently. Never regenerate these files.
for (const [rules, { replay, result }] of Object.entries({ arcade, squared, scatter, modern })) {
  describe(`the version 1 replay of ${rules}`, () => {
    it('gives the result that it always has', () => {
      expect(resultOf(playReplay(replay))).to.deep.equal(result);
    });

    it('gives it step by step too, with every action of the rule set taking effect', () => {
      const { times, actions } = readReplay(replay);
      const used = new Set();
      let state = createGame(replay.options);
      for (const [index, action] of actions.entries()) {
        const before = advance(state, times[index] - state.timeMs);
        state = step(before, action);
        if (state !== before) used.add(action);
      }
      expect(resultOf(advance(state, replay.timeMs - state.timeMs))).to.deep.equal(result);
      expect([...used]).to.have.members(ACTIONS_OF[rules]);
    });

    it('takes under 6 bytes an input', () => {
      expect(JSON.stringify(replay).length / replay.count).to.be.below(6);
    });
  });
}

for (const [kind, { replay, result }] of Object.entries({ wide, small, score, dig, versus, practice })) {
  it(`the version ${replay.version} replay of a ${kind} game gives the result that it always has`, () => {
    expect(resultWithGarbage(playReplay(replay))).to.deep.equal(result);
  });
}
