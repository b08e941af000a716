import { setTimeout as sleep } from 'node:timers/promises';
import type { Archive } from '../archive/archive.js';
import { causeOf } from '../refusal.js';
import { Bans } from '../tables/bans.js';

const WAIT_MS = 500;

/** The archive's bans for all sockets. While it is slow or away, the last known ones hold, and games go on. */
export class KnownBans {
  #bans = new Bans();
  #reading?: Promise<unknown>;
  #isAway = false;

  constructor(
    private readonly archive: Pick<Archive, 'bans'>,
    private readonly log: (line: string) => void,
  ) {}

  /** Those who ask at once share a read. */
  async read(): Promise<Bans> {
    await (this.#reading ??= Promise.race([
      this.#refresh().finally(() => (this.#reading = undefined)),
      sleep(WAIT_MS, undefined, { ref: false }),
    ]));
    return this.#bans;
  }

  async #refresh(): Promise<void> {
    try {
      this.#bans = await this.archive.bans();
      this.#isAway = false;
    } catch (error) {
      if (!this.#isAway) this.log(`Rooms go on with the last known bans: ${causeOf(error)}`);
      this.#isAway = true;
    }
  }
}
