import { clientOf, RateLimit } from '../http/rate-limit.js';
import { MOST_WRONG_CODES } from './limits.js';

/** Keeps a client from finding a room by trying codes. */
export class Guesses {
  readonly #wrong = new RateLimit(MOST_WRONG_CODES);
  /** A room that has ended brings all its pages back with one code, which counts once. */
  readonly #repeats = new RateLimit(1);
  readonly #turns = new Map<string, Promise<unknown>>();

  /**
   * Counts a look-up that finds no room, and says whether the client was within its limit before. A client's
   * answers keep their order, or a right code could overtake a thousand wrong ones that were sent with it.
   */
  allows(address: string, code: string, isWrong: Promise<boolean>): Promise<boolean> {
    const client = clientOf(address);
    const turn = Promise.all([isWrong, this.#turns.get(client)]).then(([isWrong]) => {
      if (this.#turns.get(client) === turn) this.#turns.delete(client);
      if (this.#wrong.waitOf(address)) return false;
      const guess = `${code} from ${client}`;
      if (isWrong && !this.#repeats.waitOf(guess)) {
        this.#repeats.count(guess);
        this.#wrong.count(address);
      }
      return true;
    });
    this.#turns.set(client, turn);
    return turn;
  }
}
