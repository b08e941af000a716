import { expect } from '@open-wc/testing';
import { collect, drop, latest, startedGame, summary, virtualGame } from '../support/service.js';

const REACH = {
  menu: [],
  playing: ['start'],
  paused: ['start', 'pause'],
  over: ['start', 'stop'],
  closed: ['close'],
};

/** For each command and phase: the next phase, then the events. In any other phase it does nothing. */
const EFFECTS = {
  start: { menu: 'playing start', over: 'playing start', closed: 'playing start' },
  pause: { playing: 'paused pause' },
  resume: { paused: 'playing resume' },
  act: { playing: 'playing lock score' },
  stop: { playing: 'over over', paused: 'over over' },
  restart: {
    ...{ menu: 'playing start', over: 'playing start', closed: 'playing start' },
    ...{ playing: 'playing over start', paused: 'playing over start' },
  },
  reset: { playing: 'menu over', paused: 'menu over', over: 'menu', closed: 'menu' },
  close: {
    menu: 'closed close',
    playing: 'closed over close',
    paused: 'closed over close',
    over: 'closed close',
  },
};

describe('the service’s commands', () => {
  for (const [command, effects] of Object.entries(EFFECTS)) {
    for (const [from, way] of Object.entries(REACH)) {
      const [to, ...fired] = effects[from]?.split(' ') ?? [from];
      it(`${command}() from ${from} ${effects[from] ? `leads to ${to}` : 'does nothing'}`, () => {
        const { service, time, events, types } = virtualGame({ rules: 'modern' });
        for (const step of way) service[step]();
        const before = service.state;
        const phases = collect(service.phase$);
        events.length = 0;
        service[command]('hardDrop');
        expect(phases).to.eql(to === from ? [from] : [from, to]);
        expect(types()).to.eql(fired);
        expect(latest(service.state$) === null).to.equal(to === 'menu' || to === 'closed');
        expect(time.timers).to.equal(to === 'playing' ? 1 : 0);
        if (!effects[from]) expect(service.state === before).to.equal(true);
      });
    }
  }

  for (const [command, reason] of Object.entries({
    stop: 'stopped',
    restart: 'stopped',
    reset: 'stopped',
    close: 'closed',
  })) {
    it(`${command}() ends a game with the reason ${reason}`, () => {
      const { service, details } = startedGame();
      drop(service, 2);
      service[command]();
      expect(details('over').map((over) => [over.reason, over.entry.score])).to.eql([[reason, 200]]);
    });
  }

  it('takes no move in a pause', () => {
    const { service } = startedGame();
    service.pause();
    const before = summary(service.state);
    for (const action of service.settings.actions) service.act(action);
    expect(summary(service.state)).to.eql(before);
    expect(service.replay.count).to.equal(0);
  });

  it('names an unknown action, and plays on', () => {
    const { service, details } = startedGame();
    service.act('jump');
    expect(details('error')).to.have.length(1);
    expect(details('error')[0].message).to.include('jump').and.include('hardDrop');
    expect(service.phase).to.equal('playing');
  });

  it('goes to the menu when Close is cancelled, and the game has still ended', () => {
    const { service, types } = startedGame();
    service.events$.subscribe((event) => event.type === 'tetris-close' && event.cancel());
    service.close();
    expect([service.phase, ...types()]).to.eql(['menu', 'start', 'over', 'close']);
  });

  it('starts afresh after each of ten losses, on one timer', () => {
    const { service, time, details } = virtualGame({ seed: 'same' });
    const beginnings = [];
    for (let game = 0; game < 10; game++) {
      service.restart();
      beginnings.push([summary(service.state), latest(service.clock$), service.replay.count, time.timers]);
      service.act('hold');
      service.pause();
      time.pass(3000);
      service.resume();
      time.pass(600_000);
      expect([service.phase, time.timers]).to.eql(['over', 0]);
    }
    expect(beginnings).to.eql(Array(10).fill([beginnings[0][0], 0, 0, 1]));
    expect(details('over').map(({ reason }) => reason)).to.eql(Array(10).fill('topout'));
    expect(new Set(details('start').map(({ id }) => id)).size).to.equal(10);
  });

  it('ends at once a game whose preset stack leaves no room', () => {
    const { service, time, types } = startedGame({ stack: Array(22).fill('.XXXXXXXXX') });
    expect([service.phase, time.timers, ...types()]).to.eql(['over', 0, 'start', 'over']);
  });
});
