import { planMoves } from '../../src/bot/planner.js';
import { firstSnapshot, Room } from '../../src/rooms/room.js';
import { COUNTDOWN_MS } from '../../src/rooms/rounds.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';

/** A room that is fed entries by hand. A member's id, name, socket and tab are one word. */
export class Log {
  now = 1_000_000;

  constructor(names = [], terms = {}) {
    this.room = new Room(firstSnapshot('CDFHJK', { ...USUAL_TERMS, ...terms }));
    for (const name of names) this.join(name);
  }

  /** A match of those players, at game time 0. */
  static inPlay(names, terms) {
    const log = new Log(names, terms);
    log.say(names[0], { type: 'start' });
    log.pass(COUNTDOWN_MS);
    return log;
  }

  get state() {
    return this.room.state;
  }

  add(proposal) {
    return this.room.apply({ ...proposal, at: this.now })?.code;
  }

  join(id, changes = {}) {
    const member = {
      id,
      name: id,
      isNamed: false,
      socketId: id,
      tab: id,
      instance: 'one',
      spectator: false,
      resumes: false,
    };
    return this.add({ type: 'join', ...member, ...changes });
  }

  say(socketId, command) {
    return this.add({ ...command, socketId });
  }

  /** Ticks go on, and the `reporting` players keep up. */
  pass(ms, ...reporting) {
    for (const end = this.now + ms; this.now < end;) {
      this.now = Math.min(end, this.now + 1000);
      for (const id of reporting) this.play(id);
      this.add({ type: 'tick', instance: 'one' });
    }
  }

  /** Reports those inputs as made now. */
  play(id, inputs = [], changes = {}) {
    const round = this.state.round.startsAt;
    const until = changes.until ?? this.now - round;
    const from = this.room.entrantOf(id)?.game.inputCount ?? 0;
    return this.say(id, {
      type: 'moves',
      round,
      from,
      inputs: inputs.map((input) => [until, input]),
      until,
      ...changes,
    });
  }

  topOut(id, changes) {
    this.play(id, Array(30).fill('hardDrop'), changes);
  }

  /** Places pieces well until something holds for that player's game. */
  playUntil(id, holds) {
    const { game } = this.room.entrantOf(id);
    this.play(id);
    while (!holds(game.state) && !game.state.over) this.play(id, planMoves(game.state));
  }

  /** The last round's, as in "1 Ada 2": place, name and points. */
  get places() {
    return this.state.results.at(-1)?.places.map(({ place, name, points }) => `${place} ${name} ${points}`);
  }
}
