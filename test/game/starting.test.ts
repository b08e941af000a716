import { expect } from '@open-wc/testing';
import { playReplay } from '../../src/engine.js';
import { collect, drop, latest, startedGame, virtualGame } from '../support/service.js';

const onBeforeStart = (service, listener) =>
  service.events$.subscribe((event) => event.type === 'tetris-beforestart' && listener(event));

describe('tetris-beforestart', () => {
  it('comes once before each start, and before the running game ends', () => {
    const { service, events } = startedGame();
    service.pause();
    service.resume();
    service.start();
    service.restart();
    expect(events.map(({ type }) => type.slice(7))).to.eql(
      'beforestart start pause resume beforestart over start'.split(' '),
    );
  });

  it('changes nothing when it is cancelled', () => {
    const { service, types } = startedGame();
    drop(service);
    const { runningId, saved } = service;
    onBeforeStart(service, ({ cancel }) => cancel());
    service.restart();
    expect([service.runningId, types().includes('over')]).to.eql([runningId, false]);
    service.reset();
    service.offer(saved);
    service.continue();
    service.start();
    expect([service.phase, latest(service.unfinished$).score]).to.eql(['menu', 100]);
  });

  it('says whether the game is continued, and ignores a start from its listener', () => {
    const { saved } = startedGame().service;
    const { service, details } = virtualGame();
    onBeforeStart(service, () => service.restart());
    service.offer(saved);
    service.continue();
    service.restart();
    expect(details('beforestart')).to.eql([{ continued: true }, { continued: false }]);
    expect(details('start')).to.have.length(2);
  });

  it('lets its listener choose the game', () => {
    const { service } = virtualGame();
    onBeforeStart(service, () => service.configure({ queue: 'O' }));
    service.start();
    expect(service.state.piece.shape).to.equal('O');
  });
});

describe('a countdown that a method asks for', () => {
  it('holds the game’s time and the clock for 1.8 s', () => {
    const { service, time } = virtualGame();
    service.start({ countdown: true });
    time.pass(1800);
    expect([service.phase, service.state.timeMs]).to.eql(['playing', 0]);
    time.pass(1000);
    service.pause();
    service.resume({ countdown: true });
    time.stall(2000);
    time.pass(0);
    expect([service.state.timeMs, latest(service.clock$)]).to.eql([1200, 1200]);
  });

  it('ends at act(), which then moves', () => {
    const { service, time } = virtualGame();
    service.start({ countdown: true });
    time.pass(500);
    drop(service);
    time.pass(1000);
    expect([service.state.pieces, service.state.timeMs]).to.eql([1, 1000]);
  });

  it('is cancelled by a pause, and no method has one unasked', () => {
    const { service, time } = virtualGame({ goal: 'seconds:60', countdown: 'on' });
    service.start({ countdown: true });
    service.pause();
    expect(time.timers).to.equal(0);
    service.resume();
    time.pass(1000);
    expect(service.state.timeMs).to.equal(1000);
  });
});

describe('a game that nobody plays', () => {
  it('ends where its replay would be too long', () => {
    const { service, time, details } = startedGame({ spawn: 'manual' });
    service.act('spawn');
    drop(service);
    time.pass(12 * 3_600_000 + 5000);
    expect([service.phase, time.timers, details('over').length]).to.eql(['over', 0, 1]);
    expect(playReplay(service.replay)).to.include({ score: 100, timeMs: 12 * 3_600_000 });
  });

  it('stays in the menu as a spectator, until it gets a state', () => {
    const { service } = virtualGame();
    const phases = collect(service.phase$);
    service.spectate(null);
    service.start();
    expect([service.spectator, ...phases]).to.eql([true, 'menu']);
    service.spectate(startedGame().service.state);
    expect(phases).to.eql(['menu', 'playing']);
  });
});
