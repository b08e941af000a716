import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createGame, playReplay, toGrid } from '../../src/engine.js';
import { sourceOf } from '../../src/game/game-service.js';
import { readReplay } from '../../src/replay/format.js';
import { drop, latest, startedGame, topOut, virtualGame } from '../support/service.js';

const PRACTICE = { rules: 'modern', practice: true, seed: 'coach' };
const pictureOf = (state) => {
  const { score, lines, pieces, timeMs, next, held, canHold, over, piece } = state;
  return {
    score,
    lines,
    pieces,
    timeMs,
    next,
    held,
    canHold,
    over,
    piece: piece?.cells,
    grid: toGrid(state),
  };
};

describe('practice', () => {
  it('takes back whole pieces with the queue, the hold and the figures, and places them again', () => {
    const { service, time } = startedGame(PRACTICE);
    const entered = [pictureOf(service.state)];
    for (const moves of [['left'], ['hold', 'right'], ['hold']]) {
      time.pass(300);
      for (const move of [...moves, 'hardDrop']) service.act(move);
      entered.push(pictureOf(service.state));
    }
    service.act('left');
    const after = (method) => (service[method](), pictureOf(service.state));
    expect(['undo', 'undo', 'undo', 'undo'].map(after)).to.eql([2, 1, 0, 0].map((place) => entered[place]));
    expect(['redo', 'redo', 'redo', 'redo'].map(after)).to.eql([1, 2, 3, 3].map((place) => entered[place]));
    service.undo();
    drop(service);
    const placed = pictureOf(service.state);
    expect(after('redo')).to.eql(placed);
  });

  it('goes on after a top-out, and records nothing', () => {
    const { service, types } = startedGame(PRACTICE);
    drop(service, 2);
    expect(latest(service.scores$).entries).to.eql([]);
    topOut(service);
    const { pieces } = service.state;
    service.undo();
    expect([service.phase, service.state.pieces, latest(service.result$)]).to.eql([
      'playing',
      pieces - 1,
      null,
    ]);
    service.stop();
    service.nameResult('Ada');
    expect([latest(service.scores$).entries, types().includes('record')]).to.eql([[], false]);
  });

  it('lets nothing fall or lock without gravity, while the clock runs', () => {
    const { service, time } = startedGame({ ...PRACTICE, gravity: 'off', startLevel: 20 });
    const { cells } = service.state.piece;
    time.pass(60_000);
    expect([service.state.piece.cells, latest(service.clock$)]).to.eql([cells, 60_000]);
    for (let row = 0; row < 25; row++) service.act('softDrop');
    time.pass(60_000);
    expect(service.state.pieces).to.equal(0);
    service.configure({ gravity: 'on' });
    time.pass(600);
    expect(service.state.pieces).to.equal(1);
  });

  it('has a replay of version 3 that plays to the game on show, whatever was undone or switched', () => {
    const steps = fc.constantFrom(
      'left',
      'right',
      'rotateCw',
      'hold',
      'hardDrop',
      'hardDrop',
      'undo',
      'redo',
      'on',
      'off',
      900,
    );
    const rules = fc.constantFrom('modern', 'arcade', 'scatter');
    const check = (rules, taken) => {
      const { service, time } = startedGame({ ...PRACTICE, rules, rows: 8 });
      for (const one of taken) {
        if (typeof one === 'number') time.pass(one);
        else if (one === 'on' || one === 'off') service.configure({ gravity: one });
        else if (one in service) service[one]();
        else service.act(one);
      }
      expect(service.replay.version).to.equal(3);
      expect(pictureOf(playReplay(service.replay))).to.eql(pictureOf(service.state));
      service.reset();
    };
    fc.assert(fc.property(rules, fc.array(steps, { maxLength: 60, size: 'max' }), check), {
      seed: 23,
      numRuns: 40,
    });
  });

  it('tells of the score that an undo brings back', () => {
    const { service, details } = startedGame(PRACTICE);
    drop(service, 2);
    service.undo();
    expect(details('score').at(-1).score).to.equal(service.state.score);
  });

  it('leaves a continued game its rank', () => {
    const { service: first } = startedGame();
    drop(first);
    const { service } = virtualGame({ practice: true });
    service.offer(first.saved);
    service.continue();
    service.stop();
    expect(latest(service.scores$).entries.length).to.equal(1);
  });

  it('is the only game with undo or without gravity', () => {
    const { service, time } = startedGame({ gravity: 'off' });
    drop(service);
    service.undo();
    time.pass(60_000);
    expect(service.state.pieces).to.be.above(1);
    expect(() => createGame({ gravity: 'off' })).to.throw(/off in practice/);
  });

  it('goes on from a part of a replay, at each start, and can take that part back', () => {
    const { service: first, time } = startedGame({ rules: 'modern' });
    for (let piece = 0; piece < 3; piece++) (time.pass(500), drop(first));
    const played = readReplay(first.replay);
    const { service } = virtualGame({ practice: true });
    sourceOf(service).send({ type: 'impose', game: { options: played.options, played } });
    service.start();
    drop(service);
    service.restart();
    expect(pictureOf(service.state)).to.eql(pictureOf(first.state));
    service.undo();
    expect([service.state.pieces, service.replay.version]).to.eql([2, 3]);
  });
});

describe('a game of imposed options', () => {
  const rowsAfter = (own) => {
    const { service } = virtualGame(own);
    const source = sourceOf(service);
    source.send({ type: 'impose', game: { options: createGame({ seed: 'cup' }).options } });
    service.start();
    source.send({ type: 'impose', game: undefined });
    drop(service);
    service.stop();
    return latest(service.table({ category: 'arcade;seed=cup' })).entries.length;
  };

  it("ranks only if the page's own give the same table", () => {
    expect([{}, { seed: 'cup', speed: 2 }, { seed: 'cup' }].map(rowsAfter)).to.eql([0, 0, 1]);
    const { service } = virtualGame({ seed: 'cup' });
    sourceOf(service).send({
      type: 'impose',
      game: { options: createGame({ seed: 'cup', queue: 'III' }).options },
    });
    expect(service.settings.recorded).to.equal(false);
  });

  it('leaves a running game its moves while they load', () => {
    const { service } = startedGame();
    const release = sourceOf(service).holdStart();
    service.restart();
    drop(service, 2);
    const { pieces } = service.state;
    release();
    expect([pieces, service.state.pieces]).to.eql([2, 0]);
  });

  it('waits, with what is asked of it, until they have loaded', () => {
    const { service } = virtualGame();
    const release = sourceOf(service).holdStart();
    service.start();
    drop(service);
    expect(service.phase).to.equal('menu');
    release();
    expect(service.state.pieces).to.equal(1);
  });
});
