import { quote } from '../../engine/options.js';
import type { RoomClient, Ticket } from '../../game/room/client.js';
import { randomId } from '../../platform/random-id.js';
import { CODE_LENGTH, readCode } from '../../rooms/code.js';
import type { Terms } from '../../rooms/terms.js';
import { invitationIn } from './invitation.js';
import { keepSeat, secretOf } from './seats.js';

/** Where a tag's rooms are, and as what it enters them. */
export interface Door {
  /** A WebSocket's URL. */
  readonly url: string;
  readonly spectator: boolean;
  /** Tells the room tags of one page apart, so that each has a seat of its own. */
  readonly slot: number;
}

const seatAt = ({ url, spectator, slot }: Door, code: string) =>
  [url, code, spectator ? 'watch' : 'play', slot].join(' ');

/** The way in and out of rooms, with this browser's seat in each. */
export class Entrance {
  readonly #client: RoomClient;
  /** The last way in. */
  #entered?: { readonly door: Door; readonly ticket: Ticket };

  constructor(client: RoomClient) {
    this.#client = client;
  }

  /** The code that was last tried or entered. */
  lastCode = '';

  create(door: Door, terms: Terms): void {
    // A second press.
    if (this.#client.view.connection === 'joining' && typeof this.#entered?.ticket.room === 'object') return;
    this.lastCode = '';
    this.#enter(door, terms, randomId());
  }

  /** Takes a code or a link. Gives the reason if it is neither. */
  join(door: Door, typed: string): string | undefined {
    const code = readCode(invitationIn(typed.slice(typed.indexOf('#')))?.code ?? typed);
    if (!code) {
      const message = `${quote(typed)} is no room's code, which has ${CODE_LENGTH} letters and figures.`;
      this.#client.send({ type: 'fail', problem: { code: 'bad-code', message } });
      return message;
    }
    if (this.#presentSeat === seatAt(door, code)) return;
    this.lastCode = code;
    this.#enter(door, code, secretOf(seatAt(door, code)) ?? randomId());
  }

  /** A new room's code is known only at the welcome. */
  welcomed(code: string): void {
    this.lastCode = code;
    if (this.#entered) keepSeat(seatAt(this.#entered.door, code), this.#entered.ticket.secret);
  }

  /**
   * Whoever enters next on this device gets a seat of their own. The seat is kept while it has a part in a match, or
   * if the server cannot hear that it is given up, so that nobody comes back as their own double.
   */
  leave(): void {
    const { connection, room } = this.#client.view;
    if (this.#presentSeat && connection === 'open' && room?.phase !== 'playing') keepSeat(this.#presentSeat);
    this.#client.send({ type: 'leave' });
  }

  get #presentSeat(): string | undefined {
    const { connection, room } = this.#client.view;
    if (connection === 'none' || !this.#entered) return;
    const code = room?.code ?? this.#entered.ticket.room;
    return typeof code === 'string' ? seatAt(this.#entered.door, code) : undefined;
  }

  #enter(door: Door, room: Ticket['room'], secret: string): void {
    this.leave();
    const ticket = { url: door.url, spectator: door.spectator, secret, room };
    this.#entered = { door, ticket };
    // Before the welcome, which a reload may not wait for.
    if (typeof room === 'string') keepSeat(seatAt(door, room), secret);
    this.#client.send({ type: 'enter', ticket });
  }
}
