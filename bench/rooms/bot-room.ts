// A versus room of fast players, each on a socket of its own. They share one fold, and parse each message once.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Entry } from '../../src/rooms/entries.js';
import type { ServerMessage } from '../../src/rooms/protocol.js';
import { Room } from '../../src/rooms/room.js';
import { helloOf } from '../../test/support/room-sockets.js';
import { Player } from './player.js';
import { Traffic } from './traffic.js';

/** One for each instance that a room is spread over. More would only be work for the garbage collector. */
const KEPT_MESSAGES = 8;

let clients = 0;
/** Each is a client of its own to a server with `--trust-proxy`. */
const nextAddress = () => `10.${(++clients >> 16) & 255}.${(clients >> 8) & 255}.${clients & 255}`;

export class BotRoom {
  players: Player[] = [];
  /** Refusals, closed sockets and whatever else would make the load less than it seems. */
  readonly #troubles: string[] = [];
  readonly #seats: { socket: WebSocket; id: string }[] = [];
  readonly #parsed: { data: Buffer; message: ServerMessage }[] = [];
  #room!: Room;
  /** The `performance.now()` of game time 0. */
  #zero = Infinity;

  private constructor(readonly traffic: Traffic) {}

  /** The sockets go to the rooms' `urls` in turn. */
  static async fill(urls: string[], size: number, traffic = new Traffic()) {
    const room = new BotRoom(traffic);
    for (let seat = 0; seat < size; seat++) await room.#enter(urls[seat % urls.length]);
    return room;
  }

  get code() {
    return this.#room.state.code;
  }

  start() {
    this.#seats[0].socket.send(JSON.stringify({ type: 'start' }));
  }

  stop() {
    for (const player of this.players) player.stop();
  }

  /** Throws if the server has refused anything, or the round has not taken its course. */
  close() {
    this.stop();
    for (const { socket } of this.#seats) socket.removeAllListeners('close').terminate();
    if (this.#room.round?.entrants.some(({ forfeited }) => forfeited))
      this.#troubles.push('A player forfeited.');
    if (this.#room.state.round?.endedAt !== null) this.#troubles.push('The round is not running.');
    if (this.#troubles.length) throw new Error(this.#troubles.join('\n'));
  }

  async #enter(url: string) {
    const isHost = !this.#seats.length;
    const socket = new WebSocket(url, { headers: { 'x-forwarded-for': nextAddress() } });
    await once(socket, 'open');
    socket.send(JSON.stringify(helloOf(isHost ? {} : { code: this.code })));
    await new Promise<void>((welcomed, refused) => {
      let socketId: string;
      socket.on('close', (code) => this.#troubles.push(`A socket was closed with ${code}.`));
      socket.on('message', (data: Buffer) => {
        const message = this.#parse(data);
        if (message.type === 'entries') {
          this.#time(message.entries, socketId, data.length);
          if (isHost) this.#fold(message.entries);
        } else if (message.type === 'welcome') {
          if (isHost) this.#room = new Room(message.snapshot);
          socketId = message.snapshot.state.members.find(({ id }) => id === message.you)!.socketId;
          this.#seats.push({ socket, id: message.you });
          welcomed();
        } else {
          this.#troubles.push(message.message);
          refused(new Error(message.message));
        }
      });
    });
  }

  #parse(data: Buffer): ServerMessage {
    const known = this.#parsed.find((one) => one.data.length === data.length && one.data.equals(data));
    if (known) return known.message;
    const message = JSON.parse(data.toString());
    if (this.#parsed.unshift({ data, message }) > KEPT_MESSAGES) this.#parsed.pop();
    return message;
  }

  #time(entries: readonly Entry[], ownSocketId: string, bytes: number) {
    const now = performance.now();
    this.traffic.hear(now, bytes);
    for (const entry of entries)
      if (entry.type === 'moves' && entry.socketId !== ownSocketId)
        for (const [timeMs] of entry.inputs) this.traffic.arrive(this.#zero + timeMs, now);
  }

  #fold(entries: readonly Entry[]) {
    const room = this.#room;
    for (const entry of entries) room.apply(entry);
    if (!room.state.round || this.players.length) return;
    const { startsAt } = room.state.round;
    this.#zero = performance.now() + startsAt - room.now;
    this.players = this.#seats.map(
      ({ socket, id }) =>
        new Player(startsAt, room.entrantOf(id)!, this.#zero, (moves) => {
          socket.send(JSON.stringify(moves));
          for (const [timeMs] of moves.inputs) this.traffic.make(this.#zero + timeMs, this.#seats.length - 1);
        }),
    );
  }
}
