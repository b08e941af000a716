import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { planMoves } from '../../src/bot/planner.js';
import { playReplay } from '../../src/engine.js';
import { anyInputs, anyOptions } from '../engine/recording.js';
import { ALL_RULES } from '../engine/scenario.js';
import { latest, startedGame, summary } from '../support/service.js';
import { plainStore } from '../support/stores.js';

const RUNS = { seed: 2026, numRuns: 30 };

/** What befalls each input: a punctual or a late tick, a pause of some length, or a sleep. */
const anyMishaps = (...more) =>
  fc.array(fc.oneof(fc.constantFrom('punctual', 'late', ...more), fc.nat(5000)), {
    minLength: 1,
    maxLength: 12,
  });

function play(options, inputs, mishaps) {
  const game = startedGame({ ...options, storage: plainStore() });
  const { service, time } = game;
  const spent = { playing: 0, paused: 0 };
  inputs.forEach(([ms, input], index) => {
    if (service.phase !== 'playing') return;
    const mishap = mishaps[index % mishaps.length];
    if (typeof mishap === 'number') {
      service.pause();
      time.pass(mishap);
      service.act('hardDrop');
      service.resume();
      spent.paused += mishap;
    }
    if (mishap === 'sleep') time.stall(90_000);
    time[mishap === 'late' ? 'stall' : 'pass'](ms);
    spent.playing += ms;
    // An action that changes nothing still brings the game up to the present.
    service.act('spawn');
    for (const action of input === 'plan' ? planMoves(service.state) : [input]) service.act(action);
    expect(time.timers).to.equal(service.phase === 'playing' ? 1 : 0);
  });
  service.stop();
  return { ...game, spent };
}

for (const rules of ALL_RULES) {
  describe(`any ${rules} game through the service`, () => {
    const check = (mishaps, holds) =>
      fc.assert(fc.property(anyOptions(rules), anyInputs(rules), mishaps, holds), RUNS);

    it('equals its replay, and its events add up to its figures', () => {
      check(anyMishaps('sleep'), (...given) => {
        const { service, details } = play(...given);
        const { state } = service;
        expect(details('over')).to.have.length(1);
        const [{ entry }] = details('over');
        expect(summary(playReplay(JSON.stringify(entry.replay)))).to.eql(summary(state));
        expect(entry).to.include({ score: state.score, lines: state.lines, timeMs: state.timeMs });
        expect(details('lock')).to.have.length(state.pieces);
        expect(details('clear').reduce((sum, { rows }) => sum + rows, 0)).to.equal(state.lines);
        expect(details('score').at(-1)?.score ?? 0).to.equal(state.score);
      });
    });

    it('is the same game without its pauses and late ticks', () => {
      check(anyMishaps(), (options, inputs, mishaps) => {
        const stateWith = (list) => summary(play({ ...options, seed: 'fixed' }, inputs, list).service.state);
        expect(stateWith(mishaps)).to.eql(stateWith(['punctual']));
      });
    });

    it('has time that adds up', () => {
      check(anyMishaps(), (options, inputs, mishaps) => {
        const { service, spent } = play(options, inputs, mishaps);
        const { timeMs, over } = service.state;
        const { goal = 'endless' } = options;
        const counted = rules === 'arcade' && goal === 'endless' ? spent.paused : 0;
        // A game can end by itself during the last wait, which is 700 ms at most.
        expect(timeMs).to.be.within(spent.playing - (over ? 700 : 0), spent.playing);
        expect(latest(service.clock$)).to.equal(goal === 'seconds:20' ? 20_000 - timeMs : timeMs + counted);
      });
    });
  });
}
