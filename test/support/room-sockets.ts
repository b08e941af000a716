// A raw client of the rooms' protocol, which folds what it hears as a page does.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Entry } from '../../src/rooms/entries.js';
import { PROTOCOL } from '../../src/rooms/protocol.js';
import { Room } from '../../src/rooms/room.js';
import { USUAL_TERMS } from '../../src/rooms/terms.js';
import { until } from './until.js';

const WAIT_MS = 10_000;

export class RoomSocket {
  readonly socket: WebSocket;
  /** Gives the close code. */
  readonly closed: Promise<number>;
  readonly entries: Entry[] = [];
  readonly refusals: { code: string; message: string }[] = [];
  hello!: ReturnType<typeof helloOf>;
  room!: Room;
  you!: string;

  /** `url` is the rooms' own, as `http`. `options` are those of `ws`. */
  constructor(url: string, options = {}) {
    this.socket = new WebSocket(url, options).on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('message', (data) => {
      const { type, you, snapshot, entries, ...refusal } = JSON.parse(String(data));
      if (type === 'welcome') [this.you, this.room] = [you, new Room(snapshot)];
      if (type === 'refused') this.refusals.push(refusal);
      for (const entry of entries ?? []) {
        this.entries.push(entry);
        this.room.apply(entry);
      }
    });
  }

  get code() {
    return this.room.state.code;
  }

  get names() {
    return this.room.state.members.map(({ name }) => name);
  }

  send(message: unknown) {
    this.socket.send(JSON.stringify(message));
  }

  /** Resolves once it is welcome or closed. */
  async greet(fields: object) {
    this.hello = helloOf(fields);
    await once(this.socket, 'open');
    this.send(this.hello);
    await Promise.race([once(this.socket, 'message'), this.closed]);
    if (!this.room) await this.closed;
    return this;
  }

  until<Value>(read: (room: Room) => Value) {
    return until(() => read(this.room), WAIT_MS);
  }

  /** The code of the refusal that closed it. */
  async ending() {
    await this.until(() => this.socket.readyState === WebSocket.CLOSED);
    return this.refusals.at(-1)?.code;
  }
}

/** With a `code` it joins, and otherwise it creates. */
export function helloOf(fields: object) {
  const caller = { protocol: PROTOCOL, secret: randomUUID(), tab: randomUUID(), name: '', spectator: false };
  const type = 'code' in fields ? 'join' : 'create';
  return { ...caller, terms: USUAL_TERMS, resumes: false, ...fields, type };
}

export const enterRoom = (url: string, fields = {}, options = {}) =>
  new RoomSocket(url, options).greet(fields);
