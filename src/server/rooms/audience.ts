import type { Entry, Join } from '../../rooms/entries.js';
import { evictionOf, memberAt } from '../../rooms/members.js';
import { AFTER_REFUSAL, type RoomRefusal } from '../../rooms/protocol.js';
import type { Room } from '../../rooms/room.js';
import type { RoomState } from '../../rooms/state.js';
import { encode, type LimitedSocket } from './limited-socket.js';

/** Entries go out together, since a write to a socket costs more than all else that a move does. */
const BATCH_MS = 30;

const DROPPED: RoomRefusal = { code: 'unavailable', message: 'The seat is no longer on this socket.' };

interface Guest {
  readonly join: Join;
  readonly connection: LimitedSocket;
  isWelcome: boolean;
}

/** A room's sockets on this instance, and what each is told of the log. */
export class Audience {
  /** By socket id. */
  readonly #guests = new Map<string, Guest>();
  #batch: Entry[] = [];
  #sending?: NodeJS.Timeout;
  #state?: RoomState;

  get isEmpty(): boolean {
    return this.#guests.size === 0;
  }

  /** It is welcomed when its join comes back from the log. */
  add(join: Join, connection: LimitedSocket): void {
    this.#guests.set(join.socketId, { join, connection, isWelcome: false });
  }

  delete(socketId: string): void {
    this.#guests.delete(socketId);
  }

  /** `room` has just applied the entry. A refused one goes out too, since it moves the pages' clocks. */
  relay(entry: Entry, refusal: RoomRefusal | undefined, room: Room): void {
    if (this.isEmpty) return;
    this.#batch.push(entry);
    this.#sending ??= setTimeout(() => this.#flush(), BATCH_MS);

    const sender = 'socketId' in entry ? this.#guests.get(entry.socketId) : undefined;
    if (sender && refusal) this.#refuse(sender, refusal);
    else if (sender && entry.type === 'join') this.#welcome(sender, room);
    else if (entry.type === 'leave') sender?.connection.close();

    if (room.state !== this.#state) this.#evict((this.#state = room.state));
  }

  close(refusal: RoomRefusal): void {
    for (const { connection } of this.#guests.values()) connection.close(refusal);
  }

  #refuse({ connection, isWelcome }: Guest, refusal: RoomRefusal): void {
    if (isWelcome && AFTER_REFUSAL[refusal.code] === 'stays') connection.tell(refusal);
    else connection.close(refusal);
  }

  #welcome(guest: Guest, { snapshot }: Room): void {
    // The snapshot has the batch in it already.
    this.#flush();
    guest.isWelcome = true;
    guest.connection.welcome(encode({ type: 'welcome', you: guest.join.id, snapshot }));
  }

  #evict(state: RoomState): void {
    for (const { join, connection, isWelcome } of this.#guests.values())
      if (isWelcome && !memberAt(state, join.socketId)) connection.close(evictionOf(state, join) ?? DROPPED);
  }

  #flush(): void {
    const message = encode({ type: 'entries', entries: this.#batch });
    clearTimeout(this.#sending);
    this.#sending = undefined;
    this.#batch = [];
    for (const { connection, isWelcome } of this.#guests.values()) if (isWelcome) connection.send(message);
  }
}
