import { expect } from '@open-wc/testing';
import { playReplay } from '../../src/engine.js';
import { Room } from '../../src/rooms/room.js';
import { BREAK_MS, COUNTDOWN_MS } from '../../src/rooms/rounds.js';
import { matchPlaces } from '../../src/rooms/scoring.js';
import { Log } from './log.js';

const endingsIn = (log) => log.state.results.at(-1).places.map(({ ending }) => ending);
const attacksOn = (log, id) => log.room.entrantOf(id).attacks.map(({ rows }) => rows);

function attack(log, id) {
  const { sent } = log.room.entrantOf(id).game.state;
  log.playUntil(id, (state) => state.sent > sent);
}

describe('versus in a room', () => {
  it('needs two connected players', () => {
    const log = new Log(['Ada', 'Max']);
    log.join('screen', { spectator: true });
    log.say('Max', { type: 'gone' });
    expect([log.say('Ada', { type: 'start' }), log.state.phase]).to.eql(['too-few', 'lobby']);
  });

  it('aims attacks at each living opponent in turn, and a taken one stands in the replay', () => {
    const log = Log.inPlay(['Ada', 'Max', 'Eve', 'Bob']);
    log.topOut('Eve');
    const counts = [1, 2, 3].map(() => {
      attack(log, 'Ada');
      return ['Ada', 'Max', 'Eve', 'Bob'].map((id) => attacksOn(log, id).length).join('');
    });
    expect(counts).to.eql(['0100', '0101', '0201']);
    const [rows] = attacksOn(log, 'Bob');
    expect([log.play('Bob', [rows + 1]), log.play('Bob', [rows, rows]), log.play('Bob', [rows])]).to.eql([
      'moves',
      'moves',
      undefined,
    ]);
    expect(playReplay(log.room.entrantOf('Bob').game.replay).incoming).to.equal(rows);
  });

  it('places by the game time of each top-out, whatever the order of the reports', () => {
    const log = Log.inPlay(['Ada', 'Max', 'Eve']);
    log.pass(5000);
    log.topOut('Ada', { until: 4000 });
    log.topOut('Max', { until: 2000 });
    expect(log.places, 'Eve may have gone out first').to.equal(undefined);
    log.topOut('Eve', { until: 3000 });
    expect(log.places).to.eql(['1 Ada 2', '2 Eve 1', '3 Max 0']);
  });

  it('refuses reports from the future, the past, out of order or from outside the round, and plays none of them', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    log.join('Eve');
    log.pass(2000, 'Ada');
    const reports = [{ until: 3001 }, { until: 1999 }, { from: 1 }, { inputs: [[2500, 'left']] }];
    expect(reports.map((changes) => log.play('Ada', ['left'], changes))).to.eql(Array(4).fill('moves'));
    expect([log.play('Eve', ['left']), log.room.entrantOf('Ada').game.inputCount]).to.eql(['moves', 0]);
  });

  it('waits 15 s for a silent player, who then forfeits as of their last report', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    log.pass(5000, 'Ada');
    log.topOut('Ada');
    log.pass(10_000);
    expect(log.places).to.equal(undefined);
    log.pass(1000);
    expect([log.places, endingsIn(log)]).to.eql([
      ['1 Ada 1', '2 Max 0'],
      ['topout', 'forfeit'],
    ]);
  });

  it('makes a player forfeit who reports but leaves an attack untaken', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    attack(log, 'Ada');
    log.pass(16_000, 'Ada', 'Max');
    expect(endingsIn(log)).to.eql(['stopped', 'forfeit']);
  });

  it('gives no better place to one who ignores an attack', () => {
    const log = Log.inPlay(['Ada', 'Max', 'Eve']);
    attack(log, 'Ada');
    log.pass(10_000, 'Ada', 'Max', 'Eve');
    log.topOut('Eve');
    log.pass(6000, 'Ada', 'Max');
    expect(log.places).to.eql(['1 Ada 2', '2 Eve 1', '3 Max 0']);
  });

  it('counts a gap in the log against nobody', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    log.say('Ada', { type: 'gone' });
    log.now += 40_000;
    log.pass(14_000, 'Max');
    expect([log.places, log.state.host]).to.eql([undefined, 'Ada']);
  });

  it('plays a round again once when the store has lost part of it', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    const lostAt = log.now;
    log.play('Ada', ['hardDrop']);
    log.pass(1000);
    log.add({ type: 'void', lostAt });
    const { round, upset } = log.state;
    expect([round.number, round.startsAt, upset]).to.eql([1, log.now + COUNTDOWN_MS, 'voided']);
    expect(log.room.entrantOf('Ada').game.inputCount).to.equal(0);
    log.pass(1000);
    log.add({ type: 'void', lostAt });
    expect(log.state.round).to.equal(round);
  });

  it('goes on from a snapshot as it would have without one', () => {
    const [whole, resumed] = [0, 1].map((index) => {
      const log = Log.inPlay(['Ada', 'Max', 'Eve']);
      attack(log, 'Ada');
      log.pass(2000, 'Eve');
      if (index) log.room = new Room(JSON.parse(JSON.stringify(log.room.snapshot)));
      attack(log, 'Ada');
      log.play('Max', attacksOn(log, 'Max'));
      return log.room.snapshot;
    });
    expect(resumed).to.eql(whole);
    expect(whole.entrants.map(({ attacks }) => attacks.length)).to.eql([0, 0, 1]);
  });
});

describe('a race in a room', () => {
  it('ranks finishers by time, then the rest by progress, and ends 60 s after the first finish', () => {
    const log = Log.inPlay(['Ada', 'Max', 'Eve', 'Bob', 'Kim'], { goal: 'lines:6' });
    log.playUntil('Kim', ({ lines }) => lines > 0);
    log.say('Kim', { type: 'leave' });
    log.playUntil('Bob', ({ lines }) => lines > 0);
    log.pass(1000);
    log.playUntil('Max', () => false);
    log.pass(1000);
    log.playUntil('Ada', () => false);
    log.pass(58_000, 'Eve', 'Bob');
    expect([log.places, attacksOn(log, 'Eve')]).to.eql([undefined, []]);
    log.pass(1000, 'Eve', 'Bob');
    expect(log.places).to.eql(['1 Max 4', '2 Ada 3', '3 Bob 2', '4 Eve 1', '5 Kim 0']);
  });

  it('ranks a timed goal by score, also for one who has topped out', () => {
    const log = Log.inPlay(['Ada', 'Max'], { goal: 'seconds:5' });
    log.topOut('Max');
    log.pass(5000, 'Ada');
    expect([log.places, endingsIn(log)]).to.eql([
      ['1 Max 1', '2 Ada 0'],
      ['topout', 'goal'],
    ]);
  });

  it('ends after ten minutes if nobody finishes', () => {
    const log = Log.inPlay(['Ada', 'Max'], { goal: 'lines:10000' });
    log.topOut('Max');
    for (let second = 0; second < 600; second += 10) {
      expect(log.places).to.equal(undefined);
      const { pieces } = log.room.entrantOf('Ada').game.state;
      log.playUntil('Ada', (state) => state.pieces > pieces);
      log.pass(10_000, 'Ada');
    }
    expect(endingsIn(log)).to.eql(['stopped', 'topout']);
  });
});

describe('a match in a room', () => {
  function finish(log, ...losers) {
    for (const id of losers) {
      log.pass(1000);
      log.topOut(id);
    }
    log.pass(1000, ...log.state.round.players.map(({ id }) => id));
  }

  it('lets a latecomer play the next round, which follows by itself, and gives a tie to the better last round', () => {
    const log = Log.inPlay(['Ada', 'Max'], { rounds: 2 });
    const { seed } = log.room.entrantOf('Ada').game.state.options;
    log.join('Eve');
    finish(log, 'Max');
    log.pass(BREAK_MS + COUNTDOWN_MS);
    expect(log.room.entrantOf('Eve').game.state.options.seed).not.to.equal(seed);
    finish(log, 'Ada', 'Eve');
    log.say('Max', { type: 'leave' });
    expect(log.state.phase).to.equal('over');
    expect(matchPlaces(log.state).map(({ place, name, points }) => `${place} ${name} ${points}`)).to.eql([
      '1 Max 2',
      '2 Eve 1',
      '3 Ada 1',
    ]);
    log.say('Ada', { type: 'start' });
    expect([log.state.phase, log.state.round.number, matchPlaces(log.state)]).to.eql(['playing', 1, []]);
  });

  it('ends with its standings when no second player is left', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    log.say('Max', { type: 'leave' });
    log.pass(BREAK_MS + 15_000);
    expect([log.state.phase, log.state.upset, log.places]).to.eql([
      'over',
      'too-few',
      ['1 Ada 1', '2 Max 0'],
    ]);
  });

  it('keeps its standings when a round is void and too few are left', () => {
    const log = Log.inPlay(['Ada', 'Max'], { goal: 'seconds:2' });
    finish(log, 'Max');
    log.pass(BREAK_MS + COUNTDOWN_MS);
    log.say('Max', { type: 'leave' });
    log.add({ type: 'void', lostAt: log.now });
    expect([log.state.phase, log.state.upset, log.places]).to.eql([
      'over',
      'too-few',
      ['1 Max 1', '2 Ada 0'],
    ]);
  });

  it('takes a removed player out of the standings', () => {
    const log = Log.inPlay(['Ada', 'Max', 'Eve'], { rounds: 1 });
    finish(log, 'Ada', 'Eve');
    log.say('Ada', { type: 'remove', id: 'Max' });
    expect(matchPlaces(log.state).map(({ place, name }) => `${place} ${name}`)).to.eql(['1 Eve', '2 Ada']);
  });

  it('keeps its terms while it runs, and the host can abort it', () => {
    const log = Log.inPlay(['Ada', 'Max']);
    const { terms } = log.state;
    log.say('Ada', { type: 'terms', terms: { ...terms, rounds: 1 } });
    log.say('Ada', { type: 'abort' });
    log.say('Ada', { type: 'abort' });
    expect([log.state.terms, log.state.phase, log.state.upset, log.room.round]).to.eql([
      terms,
      'lobby',
      'aborted',
      undefined,
    ]);
  });
});
