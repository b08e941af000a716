import { Observable } from 'rxjs';
import { GameService, sourceOf } from '../../src/game/game-service.js';
import { RoomClient } from '../../src/game/room/client.js';
import { RoomPlayer } from '../../src/game/room/player.js';
import { AFTER_REFUSAL } from '../../src/rooms/protocol.js';
import { Room } from '../../src/rooms/room.js';
import { COUNTDOWN_MS } from '../../src/rooms/rounds.js';
import { VirtualTime } from '../support/virtual-time.js';
import { Log } from './log.js';

const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Real clients and the real fold, joined by wires in virtual time. The real server is tested in test/server. */
export class Network {
  time = new VirtualTime();
  /** Added to the room's clock. */
  skewMs = 1_000_000;
  refusals = [];
  #wires = new Set();
  #sockets = 0;

  constructor(terms) {
    this.log = new Log([], terms);
    const tick = () => {
      this.#append({ type: 'tick', instance: 'one' });
      this.time.schedule(tick, 1000);
    };
    tick();
  }

  /** Two players just after the countdown. */
  static inPlay(delayMs, terms) {
    const network = new Network(terms);
    const players = ['Ada', 'Max'].map((name) => network.enter(name, delayMs));
    network.time.pass(2 * delayMs + 1);
    players[0].service.start();
    network.time.pass(COUNTDOWN_MS + 2 * delayMs + 1);
    return { network, time: network.time, players };
  }

  /**
   * While a player `isDeaf`, its sockets carry nothing and look open, and while it `isOffline`, new ones fail.
   * `cut` closes the present one.
   */
  enter(name, delayMs = 0) {
    const player = { name, delayMs, isDeaf: false, events: [] };
    player.client = new RoomClient(this.time, ({ openObserver }) => this.#open(player, openObserver));
    player.service = new GameService({ scheduler: this.time });
    new RoomPlayer(sourceOf(player.service), player.client);
    player.client.events$.subscribe((event) => player.events.push(event));
    player.client.send({ type: 'rename', name });
    player.client.send({
      type: 'enter',
      ticket: { url: '', secret: name, spectator: false, room: 'CDFHJK' },
    });
    return player;
  }

  /** The store comes back with an older copy of the room. */
  restore(snapshot) {
    const lostAt = this.log.now;
    for (const wire of this.#wires) wire.close();
    this.#wires.clear();
    this.log.room = new Room(snapshot);
    this.#append({ type: 'void', lostAt });
  }

  #open(player, openObserver) {
    const wire = { socketId: `socket${this.#sockets++}`, isBroken: false };
    const carry = (deliver) => {
      wire.isBroken ||= player.isDeaf || player.isOffline;
      if (!wire.isBroken) this.time.schedule(deliver, player.delayMs);
    };
    const socket = new Observable((subscriber) => {
      wire.send = (message) => {
        const copy = copyOf(message);
        carry(() => subscriber.next(copy));
      };
      carry(() => openObserver.next(null));
      wire.close = () => carry(() => subscriber.complete());
      player.cut = () => {
        wire.isBroken = true;
        subscriber.error(new Error('cut'));
      };
      if (player.isOffline) player.cut();
      return () => {
        this.#wires.delete(wire);
        this.time.schedule(() => this.#append({ type: 'gone', socketId: wire.socketId }), player.delayMs + 1);
      };
    });
    socket.next = (message) => carry(() => this.#receive(wire, copyOf(message)));
    return socket;
  }

  #receive(wire, message) {
    const { socketId } = wire;
    const { secret: id, tab, name, spectator, resumes } = message;
    const isHello = message.type === 'join';
    const code = this.#append(
      isHello
        ? { type: 'join', socketId, instance: 'one', id, tab, name, spectator, resumes }
        : { ...message, socketId },
    );
    if (code) {
      this.refusals.push(code);
      wire.send({ type: 'refused', code, message: code });
      if (AFTER_REFUSAL[code] !== 'stays') wire.close();
    } else if (isHello) {
      wire.send({ type: 'welcome', you: id, snapshot: this.log.room.snapshot });
      this.#wires.add(wire);
    }
  }

  #append(proposal) {
    this.log.now = this.time.now() + this.skewMs;
    const code = this.log.add(proposal);
    for (const wire of this.#wires)
      wire.send({ type: 'entries', entries: [{ ...proposal, at: this.log.now }] });
    return code;
  }
}
