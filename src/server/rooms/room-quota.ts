import { clientOf } from '../http/rate-limit.js';
import { MOST_ROOMS, MOST_ROOMS_A_CLIENT } from './limits.js';
import { Refused } from './refused.js';
import { ROOM_LIFE_MS } from './stores/store.js';

/** Counts the rooms that were created through this instance, for as long as it knows them to be open. */
export class RoomQuota {
  readonly #rooms = new Map<string, { readonly client: string; endsAt: number }>();

  /** Throws a `Refused` for one too many. */
  take(code: string, address: string): void {
    const [client, now] = [clientOf(address), performance.now()];
    let own = 0;
    for (const [code, room] of this.#rooms)
      if (room.endsAt <= now) this.#rooms.delete(code);
      else if (room.client === client) own++;
    if (own >= MOST_ROOMS_A_CLIENT)
      throw new Refused('busy', `One address may have ${MOST_ROOMS_A_CLIENT} open rooms.`);
    if (this.#rooms.size >= MOST_ROOMS)
      throw new Refused('busy', `The server may have ${MOST_ROOMS} open rooms.`);
    this.#rooms.set(code, { client, endsAt: now + ROOM_LIFE_MS });
  }

  has(code: string): boolean {
    return this.#rooms.has(code);
  }

  /** The room has a socket here. */
  renew(code: string): void {
    const room = this.#rooms.get(code);
    if (room) room.endsAt = performance.now() + ROOM_LIFE_MS;
  }

  release(code: string): void {
    this.#rooms.delete(code);
  }
}
