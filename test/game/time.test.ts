import { expect } from '@open-wc/testing';
import { GameService } from '../../src/index.js';
import {
  collect,
  drop,
  latest,
  startedGame,
  summary,
  TETRIS_READY,
  virtualGame,
} from '../support/service.js';
import { replace } from '../support/undo.js';

const heightOf = (service) => service.state.piece.bounds.bottom;

describe('the service’s time', () => {
  it('lowers the piece at the very millisecond that its fall is due', () => {
    const { service, time } = startedGame();
    const top = heightOf(service);
    time.pass(799);
    expect(heightOf(service)).to.equal(top);
    time.pass(1);
    expect(heightOf(service)).to.equal(top - 1);
  });

  it('times the next fall from a soft drop', () => {
    const { service, time } = startedGame();
    time.pass(500);
    service.act('softDrop');
    const height = heightOf(service);
    time.pass(799);
    expect(heightOf(service)).to.equal(height);
    time.pass(1);
    expect([heightOf(service), time.timers]).to.eql([height - 1, 1]);
  });

  it('runs no frame loop', () => {
    const { service, time } = startedGame();
    const states = collect(service.state$);
    time.pass(8000);
    expect(states.length).to.be.within(10, 20);
  });

  it('refills no fall timer by pausing and resuming', () => {
    const { service, time } = startedGame();
    const top = heightOf(service);
    for (let round = 0; round < 8; round++) {
      expect(heightOf(service)).to.equal(top);
      time.pass(100);
      service.pause();
      time.pass(5000);
      service.resume();
    }
    expect(heightOf(service)).to.equal(top - 1);
  });

  it('refills no lock delay by pausing and resuming', () => {
    const { service, time } = startedGame({
      rules: 'modern',
      piece: { shape: 'T', rotation: 0, left: 3, bottom: 0 },
    });
    time.pass(499);
    service.pause();
    service.resume();
    expect(service.state.pieces).to.equal(0);
    time.pass(1);
    expect(service.state.pieces).to.equal(1);
  });

  it('plays the same game, with the same events, when every tick is late', () => {
    const [punctual, late] = [0, 1].map(() =>
      startedGame({ rules: 'squared', startLevel: 20, speed: 2, seed: 's' }),
    );
    for (let round = 0; round < 4; round++) {
      punctual.time.pass(1000);
      late.time.stall(1000);
      late.time.pass(0);
    }
    expect(punctual.details('lock').length).to.be.above(5);
    expect(late.details('lock')).to.eql(punctual.details('lock'));
    expect(summary(late.service.state)).to.eql(summary(punctual.service.state));
  });

  it('catches up before an input that comes ahead of a late tick', () => {
    const { service, time } = startedGame({ piece: { shape: 'O', rotation: 0, left: 0, bottom: 0 } });
    time.stall(900);
    service.act('right');
    expect(summary(service.state).grid[0]).to.equal('11........');
    expect(service.state.timeMs).to.equal(900);
  });

  it('plays a gap of a second beyond a deadline, but not a longer one', () => {
    const playedAfter = (ms) => {
      const { service, time } = startedGame();
      time.stall(ms);
      time.pass(0);
      return service.state.timeMs;
    };
    expect(playedAfter(1800)).to.equal(1800);
    expect(playedAfter(1801)).to.be.at.most(800);
    expect(playedAfter(3_600_000)).to.be.at.most(800);
  });

  for (const spawn of ['auto', 'manual']) {
    it(`spends none of a timed game on a sleep, in ${spawn} spawn`, () => {
      const { service, time } = startedGame({ goal: 'seconds:120', spawn });
      drop(service);
      time.stall(600_000);
      time.pass(0);
      expect(service.phase).to.equal('playing');
      expect(latest(service.clock$)).to.be.at.least(118_000);
    });
  }

  it('does not follow the wall clock by default', () => {
    const service = new GameService({ rules: 'arcade' });
    service.start();
    service.pause();
    const now = Date.now();
    const restore = replace(Date, 'now', () => now + 3_600_000);
    service.stop();
    restore();
    expect(latest(service.clock$)).to.be.below(60_000);
  });
});

describe('the service’s clock', () => {
  const pausedFor = (ms, settings) => {
    const game = startedGame(settings);
    game.time.pass(2000);
    game.service.pause();
    game.time.pass(ms);
    return game;
  };

  it('counts an arcade pause, which the game’s own time does not', () => {
    const { service, time, details } = pausedFor(60_000);
    expect([latest(service.clock$), service.state.timeMs, time.timers]).to.eql([62_000, 2000, 1]);
    service.stop();
    time.pass(5000);
    expect([latest(service.clock$), details('over')[0].entry.timeMs]).to.eql([62_000, 2000]);
  });

  for (const rules of ['squared', 'scatter', 'modern']) {
    it(`stops in a ${rules} pause, with no timer`, () => {
      const { service, time } = pausedFor(60_000, { rules });
      expect([latest(service.clock$), time.timers]).to.eql([2000, 0]);
    });
  }

  it('goes on while manual spawn waits', () => {
    const { service, time } = startedGame({ spawn: 'manual' });
    drop(service);
    time.pass(7000);
    expect([service.state.piece, latest(service.clock$)]).to.eql([null, 7000]);
  });

  it('counts down under a seconds goal, never in a pause, and ends on the dot', () => {
    expect(latest(virtualGame({ goal: 'seconds:10' }).service.clock$)).to.equal(10_000);
    const { service, time, details } = pausedFor(60_000, { goal: 'seconds:10' });
    expect(latest(service.clock$)).to.equal(8000);
    service.resume();
    time.pass(7999);
    expect(service.phase).to.equal('playing');
    time.stall(500);
    time.pass(0);
    expect([service.phase, latest(service.clock$), time.timers]).to.eql(['over', 0, 0]);
    expect(details('over').map(({ reason, entry }) => [reason, entry.timeMs])).to.eql([['goal', 10_000]]);
  });

  it('shows a race’s exact time at its finish, without the pauses', () => {
    const { service, time, details } = pausedFor(9000, { goal: 'lines:4', ...TETRIS_READY });
    service.resume();
    time.pass(345);
    drop(service);
    expect([details('over')[0].reason, latest(service.clock$)]).to.eql(['goal', 2345]);
  });

  it('is back at zero in the menu', () => {
    const { service } = pausedFor(1000);
    service.reset();
    expect(latest(service.clock$)).to.equal(0);
  });
});
