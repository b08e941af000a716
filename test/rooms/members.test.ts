import { expect } from '@open-wc/testing';
import { readCode } from '../../src/rooms/code.js';
import { Log } from './log.js';

const namesIn = (log) => log.state.members.map(({ name }) => name);

describe("a room's members", () => {
  it('reads a code as people type it', () => {
    for (const typed of ['cdfhjk', ' CDF HJK\n', 'cdf-hjk', '“CDFHJK”.', 'ＣＤＦＨＪＫ', '\u200bCDFHJK'])
      expect(readCode(typed), typed).to.equal('CDFHJK');
    for (const typed of ['', 'CDFHJ', 'CDFHJKM', 'CDFHJ0'])
      expect(readCode(typed), typed).to.equal(undefined);
  });

  it('tells equal names apart, and gives each nameless player another name that a reload keeps', () => {
    const log = new Log(['Ada']);
    log.join('b', { name: 'ADA' });
    log.join('c', { name: 'Max' });
    log.say('c', { type: 'rename', name: 'ada' });
    expect(namesIn(log)).to.eql(['Ada', 'ADA 2', 'ada 3']);
    log.say('Ada', { type: 'leave' });
    log.join('b', { name: 'ADA', resumes: true });
    expect(namesIn(log)).to.eql(['ADA 2', 'ada 3']);

    const crowd = new Log();
    for (let seat = 0; seat < 32; seat++) crowd.join(`seat${seat}`, { name: '' });
    const names = namesIn(crowd);
    expect(new Set(names.filter((name) => /^[A-Z][a-z]+$/.test(name))).size).to.equal(32);
    crowd.join('seat7', { name: '', socketId: 'again' });
    expect(namesIn(crowd)).to.eql(names);
  });

  it('takes 32 players and 100 spectators', () => {
    const log = new Log();
    const answers = (count, spectator) =>
      Array.from({ length: count }, (_, seat) => log.join(`${spectator}${seat}`, { spectator }));
    expect(answers(33, false)).to.eql([...Array(32).fill(undefined), 'full']);
    expect(answers(101, true)).to.eql([...Array(100).fill(undefined), 'full']);
  });

  it('lets only the host command, keeps a removed seat out, and lets known seats into a locked room', () => {
    const log = new Log(['Ada', 'Max', 'Eve']);
    expect(log.say('Max', { type: 'remove', id: 'Eve' })).to.equal('host');
    log.say('Ada', { type: 'remove', id: 'Eve' });
    log.say('Ada', { type: 'lock', locked: true });
    expect([log.join('Eve'), log.join('Bob'), log.join('Max')]).to.eql(['removed', 'locked', undefined]);
    expect(namesIn(log)).to.eql(['Ada', 'Max']);
  });

  it('gives a seat to a second tab, and not back to the first when that wakes', () => {
    const log = new Log(['Ada']);
    log.join('Ada', { socketId: 'second', tab: 'second' });
    log.say('Ada', { type: 'leave' });
    expect(log.join('Ada', { resumes: true })).to.equal('replaced');
    expect(log.state.members.map(({ socketId }) => socketId)).to.eql(['second']);
  });

  it('passes the role of host on after 30 s away, to the connected player who came first', () => {
    const log = new Log();
    log.join('screen', { spectator: true });
    for (const name of ['Ada', 'Max', 'Eve']) log.join(name);
    for (const socketId of ['screen', 'Ada']) log.say(socketId, { type: 'gone' });
    log.pass(29_000);
    expect(log.state.host).to.equal('screen');
    log.pass(1000);
    expect(log.state.host).to.equal('Max');
    log.say('Max', { type: 'leave' });
    expect(log.state.host).to.equal('Eve');
  });

  it('finds the members of a dead instance away, and frees their seats after ten minutes', () => {
    const log = new Log(['Ada']);
    log.join('Max', { instance: 'two' });
    log.pass(6000);
    expect(log.state.members.map(({ awaySince }) => awaySince)).to.eql([null, log.now]);
    log.pass(600_000);
    expect(namesIn(log)).to.eql(['Ada']);
  });
});
