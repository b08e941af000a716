import { expect } from '@open-wc/testing';
import { playReplay } from '../../src/engine.js';
import { collect, drop, latest, startedGame, TETRIS_READY, topOut, virtualGame } from '../support/service.js';
import { settle } from '../support/undo.js';

describe('the service’s streams', () => {
  it('give a late subscriber their latest value, except for the events', () => {
    const { service, time } = startedGame({ queue: 'TIOS' });
    drop(service);
    time.pass(2000);
    expect(latest(service.phase$)).to.equal('playing');
    expect(latest(service.state$).piece.shape).to.equal('I');
    expect(latest(service.stats$)).to.eql({ score: 100, lines: 0, tetrises: 0, level: 1, pieces: 1 });
    expect(latest(service.preview$).next[0].shape).to.equal('O');
    expect(latest(service.clock$)).to.equal(2000);
    expect(latest(service.scores$)).to.eql({ entries: [], status: 'ready' });
    expect(latest(service.settings$).queue).to.equal('TIOS');
    expect(collect(service.events$)).to.eql([]);
  });

  it('cannot be written to', () => {
    const { service } = virtualGame();
    for (const name of ['phase', 'state', 'stats', 'preview', 'clock', 'scores', 'settings', 'events']) {
      expect(typeof service[`${name}$`].next, name).to.equal('undefined');
    }
  });

  it('repeat no value while a piece only moves and falls', () => {
    const { service, time } = startedGame();
    const quiet = ['phase$', 'stats$', 'preview$', 'scores$', 'settings$'].map((name) =>
      collect(service[name]),
    );
    service.act('left');
    time.pass(3000);
    expect(quiet.map(({ length }) => length)).to.eql([1, 1, 1, 1, 1]);
  });

  it('preview each piece with its shape and colour', () => {
    const { service } = startedGame({ rules: 'modern', queue: 'TIO' });
    service.act('hold');
    const { next, held } = latest(service.preview$);
    expect(held).to.include({ shape: 'T', colour: 2 });
    expect(next[0]).to.include({ shape: 'O', colour: 1 });
    service.reset();
    expect(latest(service.preview$)).to.eql({ next: [], held: null });
  });

  it('preview the random colour that a scatter piece then has', () => {
    const { service } = startedGame({ rules: 'scatter', seed: 'colours' });
    for (let piece = 0; piece < 8; piece++) {
      const { shape, colour } = latest(service.preview$).next[0];
      drop(service);
      expect([service.state.piece.shape, service.state.piece.colour]).to.eql([shape, colour]);
    }
  });
});

describe('the service’s events', () => {
  it('tell of a lock, its clear, the score and the level, in that order', () => {
    const { service, types, details } = startedGame(TETRIS_READY);
    drop(service);
    const stats = { score: 8100, lines: 4, tetrises: 1, level: 2, pieces: 1 };
    expect(types()).to.eql(['start', 'lock', 'clear', 'score', 'level']);
    const lock = {
      ...stats,
      shape: 'I',
      cells: [0, 1, 2, 3].map((y) => [0, y]),
      presses: 1,
      extraPresses: null,
    };
    expect(['lock', 'score', 'level'].flatMap(details)).to.eql([lock, stats, stats]);
    expect(details('clear')[0]).to.have.all.keys('rows', 'points', 'spin', 'combo', 'backToBack', 'perfect');
    expect(details('clear')[0]).to.include({ rows: 4, spin: 'none', backToBack: false, perfect: false });
  });

  it('tell of no score for a lock that earns none', () => {
    const { service, types } = startedGame({ rules: 'squared' });
    drop(service);
    expect(types()).to.eql(['start', 'lock']);
  });

  it('tell of soft-drop points without a lock', () => {
    const { service, types } = startedGame({ rules: 'modern' });
    service.act('softDrop');
    expect(types()).to.eql(['start', 'score']);
  });

  it('end a lost game with its last lock, one tetris-over and then the record', async () => {
    const { service, types, details } = startedGame({ player: 'Ada', speed: 2 });
    topOut(service);
    await settle();
    expect(types().slice(-4)).to.eql(['lock', 'score', 'over', 'record']);
    const [{ id, ...start }] = details('start');
    const [{ entry, reason }] = details('over');
    expect(start).to.eql({ category: 'arcade;speed=2', player: 'Ada' });
    expect(reason).to.equal('topout');
    expect(entry).to.have.all.keys(
      'id category name score lines tetrises level timeMs date replay'.split(' '),
    );
    expect(entry).to.include({ id, category: 'arcade;speed=2', name: 'Ada', score: service.state.score });
    expect(new Date(entry.date).toISOString()).to.equal(entry.date);
    expect(playReplay(entry.replay).score).to.equal(entry.score);
    service.close();
    expect(details('over')).to.have.length(1);
  });

  it('come after the streams have changed', () => {
    const { service } = virtualGame();
    const seen = [];
    service.events$.subscribe(({ type }) =>
      seen.push(`${type} ${service.phase} ${latest(service.stats$).score}`),
    );
    service.start();
    drop(service);
    service.pause();
    service.stop();
    expect(seen).to.eql([
      'tetris-beforestart menu 0',
      'tetris-start playing 0',
      'tetris-lock playing 100',
      'tetris-score playing 100',
      'tetris-pause paused 100',
      'tetris-over over 100',
    ]);
  });
});

describe('a listener that gives commands', () => {
  const on = (service, name, command) =>
    service.events$.subscribe(({ type }) => type === `tetris-${name}` && command());

  it('can start a new game at game over', () => {
    const { service, time, types } = startedGame();
    on(service, 'over', () => service.start());
    service.stop();
    expect([service.phase, time.timers, ...types()]).to.eql(['playing', 1, 'start', 'over', 'start']);
  });

  it('can stop at a lock, and later listeners still hear everything in order', () => {
    const { service, time } = startedGame(TETRIS_READY);
    on(service, 'lock', () => service.stop());
    const heard = collect(service.events$);
    drop(service);
    expect(heard.map(({ type }) => type.slice(7))).to.eql(['lock', 'clear', 'score', 'level', 'over']);
    expect(time.timers).to.equal(0);
  });

  it('ends the game once if it stops, resets or closes at game over', () => {
    for (const [command, phase] of Object.entries({ stop: 'over', reset: 'menu', close: 'closed' })) {
      const { service, details } = startedGame();
      on(service, 'over', () => service[command]());
      topOut(service);
      expect([service.phase, details('over').length]).to.eql([phase, 1]);
    }
  });

  it('can pause from the phase stream, and later subscribers end on the true phase', () => {
    const { service, time } = virtualGame({ rules: 'modern' });
    service.phase$.subscribe((phase) => phase === 'playing' && service.pause());
    const phases = collect(service.phase$);
    service.start();
    expect([...phases, time.timers]).to.eql(['menu', 'playing', 'paused', 0]);
  });

  it('can play a whole game from the locks, and the replay agrees', () => {
    const { service } = startedGame();
    on(service, 'lock', () => drop(service));
    drop(service);
    expect(service.phase).to.equal('over');
    expect(playReplay(service.replay).pieces).to.equal(service.state.pieces);
  });
});
