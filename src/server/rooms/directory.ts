import type { Hello } from '../../rooms/protocol.js';
import { firstSnapshot } from '../../rooms/room.js';
import type { Terms } from '../../rooms/terms.js';
import { RateLimit } from '../http/rate-limit.js';
import { Guesses } from './guesses.js';
import { newCode, newSalt } from './ids.js';
import { MOST_JOINS, MOST_WRONG_CODES } from './limits.js';
import { LiveRoom } from './live-room.js';
import { Refused } from './refused.js';
import { RoomQuota } from './room-quota.js';
import type { RoomStore } from './stores/store.js';

/** Finds or creates the room that a hello asks for. */
export class Directory {
  readonly #live = new Map<string, LiveRoom>();
  readonly #quota = new RoomQuota();
  readonly #guesses = new Guesses();
  readonly #joins = new RateLimit(MOST_JOINS);
  #ending?: Refused;

  constructor(
    private readonly store: RoomStore,
    private readonly log: (line: string) => void,
  ) {}

  /** Gives the room, and the caller's seat in it. Rejects with a `Refused`, or with the store's error. */
  async find(hello: Hello, address: string, identity?: string): Promise<{ room: LiveRoom; id: string }> {
    const code = hello.type === 'join' ? hello.code : await this.#create(hello.terms, address);
    const room = this.#follow(code);
    const isMissing = room.ready.then((ending) => ending?.code === 'ended');
    const isAllowed = hello.type === 'create' || (await this.#guesses.allows(address, code, isMissing));
    const ending = await room.ready;
    const id = room.seatOf(hello, identity);
    // Members pass, so that one guesser cannot keep a whole office from reconnecting.
    if (!isAllowed && !room.hasSeat(id) && ending?.code !== 'unavailable')
      throw new Refused('guesses', `One address may try ${MOST_WRONG_CODES} wrong codes a minute.`);
    if (ending?.code === 'ended' && hello.type === 'join' && !hello.resumes)
      throw new Refused('not-found', 'No room has this code.');
    if (ending) throw new Refused(ending.code, ending.message);
    if (this.#joins.waitOf(address))
      throw new Refused('rate', `One address may join ${MOST_JOINS} times a minute.`);
    this.#joins.count(address);
    return { room, id };
  }

  sweep(): void {
    for (const code of this.#live.keys()) this.#quota.renew(code);
  }

  close(ending: Refused): void {
    this.#ending = ending;
    for (const room of this.#live.values()) room.end(ending);
  }

  async #create(terms: Terms, address: string): Promise<string> {
    for (;;) {
      const code = newCode();
      if (this.#quota.has(code)) continue;
      // Before the wait, or many hellos at once would all fit.
      this.#quota.take(code, address);
      let isCreated = false;
      try {
        isCreated = await this.store.create(code, { ...firstSnapshot(code, terms), salt: newSalt() });
      } finally {
        if (!isCreated) this.#quota.release(code);
      }
      if (isCreated) return code;
    }
  }

  #follow(code: string): LiveRoom {
    if (this.#ending) throw this.#ending;
    const room =
      this.#live.get(code) ?? new LiveRoom(code, this.store, this.log, () => this.#live.delete(code));
    this.#live.set(code, room);
    return room;
  }
}
