import type { ScoreEntry } from '../entry.js';
import type { Delivery, Endpoint } from './endpoint.js';
import { isSameResult, withoutReplay, type Outbox } from './outbox.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300_000;
/** Also keeps a wild Retry-After within what `setTimeout` can count. */
const LONGEST_HOLD_MS = 86_400_000;

/** Sends what waits in the outbox, and tries again with backoff while it is on duty. */
export class Courier {
  readonly #outbox: Outbox;
  readonly #endpoint: Endpoint;
  readonly #report: (entry: ScoreEntry, delivery: Delivery) => void;
  /** The requests on their way, by id. */
  readonly #flights = new Map<string, { count: number; overlapped: boolean }>();
  #onDuty = false;
  #flushing = false;
  #failures = 0;
  #heldUntil = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(outbox: Outbox, endpoint: Endpoint, report: (entry: ScoreEntry, delivery: Delivery) => void) {
    this.#outbox = outbox;
    this.#endpoint = endpoint;
    this.#report = report;
  }

  setOnDuty(onDuty: boolean): void {
    this.#onDuty = onDuty;
    clearTimeout(this.#timer);
    if (onDuty) void this.flush();
  }

  /** One at a time, since `keepalive` bodies share their limit. */
  async flush(): Promise<void> {
    if (this.#flushing) return;
    this.#flushing = true;
    for (const { entry } of this.#outbox.all()) {
      if (!this.#flights.has(entry.id) && (await this.send(entry.id))?.status === 0) break;
    }
    this.#flushing = false;
    this.#scheduleRetry();
  }

  /** Starts at once, even beside an earlier request for the same game: the page may be closing. */
  async send(id: string): Promise<Delivery | undefined> {
    const parcel = this.#outbox.get(id);
    if (parcel?.held !== 'pending') return;
    if (Date.now() < this.#heldUntil) return void this.#scheduleRetry();
    const { entry, key } = parcel;
    const flight = this.#flights.get(id) ?? { count: 0, overlapped: false };
    this.#flights.set(id, flight);
    if (flight.count++) flight.overlapped = true;

    const delivery = await this.#endpoint.deliver(entry, key);
    const { fault, refused, retryAfterMs = 0 } = delivery;
    this.#heldUntil = Math.max(this.#heldUntil, Date.now() + Math.min(retryAfterMs, LONGEST_HOLD_MS));
    if (--flight.count) return delivery;
    this.#flights.delete(id);

    // Overlapping requests arrive in any order, so the newest result goes once more, alone.
    const newest = this.#outbox.get(id)?.entry;
    if (flight.overlapped || !newest || !isSameResult(newest, entry)) return this.send(id);

    if (!fault) this.#outbox.put({ entry: withoutReplay(entry), key });
    else if (refused) this.#outbox.put({ entry, key, held: 'device' });
    this.#report(entry, delivery);
    if (!this.#flushing) this.#scheduleRetry();
    return delivery;
  }

  #scheduleRetry(): void {
    clearTimeout(this.#timer);
    if (!this.#outbox.all().some(({ held }) => held === 'pending')) this.#failures = 0;
    else if (this.#onDuty) {
      // The random part keeps a classroom from returning in step.
      const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LAST_RETRY_MS) * (1 - Math.random() / 2);
      this.#timer = setTimeout(
        () => {
          this.#failures++;
          void this.flush();
        },
        Math.max(backoff, this.#heldUntil - Date.now()),
      );
    }
  }
}
