import { BehaviorSubject } from 'rxjs';
import { messageOf } from '../../platform/errors.js';
import type { Delivery, Submission } from '../model/delivery.js';
import type { ScoreEntry } from '../model/entry.js';
import { isOutdone, isSameResult } from '../model/results.js';
import type { Listing } from '../model/table.js';
import type { ScoreStore } from './store.js';

/** Results that went through are forgotten after this many others. */
const REMEMBERED = 32;

/** The deliveries of a store that reports none itself. A game's newest result has the last word. */
export class Saves {
  readonly all$ = new BehaviorSubject<readonly Submission[]>([]);
  readonly #store: ScoreStore;

  constructor(store: ScoreStore) {
    this.#store = store;
  }

  async save(entry: ScoreEntry, period: string): Promise<void> {
    const known = this.#newest(entry.id);
    if (known && isOutdone(entry, known.entry)) return;
    const sending: Submission = { entry, period, delivery: { state: 'sending' } };
    this.#note(sending);
    const delivery = await this.#deliver(entry, period);
    const newest = this.#newest(entry.id);
    if (newest === sending) this.#note({ entry, period, delivery });
    // A newer result has overtaken this one, which may now have replaced it in the store.
    else if (newest?.delivery.state === 'stored') await this.save(newest.entry, newest.period);
  }

  retryFailed(): void {
    for (const { entry, period, delivery } of this.all$.value)
      if (delivery.state === 'queued') void this.save(entry, period);
  }

  async #deliver(entry: ScoreEntry, period: string): Promise<Delivery> {
    try {
      const answer = await this.#store.save(entry, { period });
      return { state: 'stored', rank: answer?.rank, best: answer?.best, name: entry.name };
    } catch (error) {
      return { state: 'queued', durable: false, reason: 'failed', message: messageOf(error) };
    }
  }

  #newest(id: string): Submission | undefined {
    return this.all$.value.find(({ entry }) => entry.id === id);
  }

  #note(submission: Submission): void {
    const others = this.all$.value.filter(
      ({ entry, delivery }, index, all) =>
        entry.id !== submission.entry.id && (delivery.state !== 'stored' || all.length - index < REMEMBERED),
    );
    this.all$.next([...others, submission]);
  }
}

/** Such a store's `save` may return before the result is safe, so its table has the last word. */
export function asListed(submission: Submission, listing: Listing): Submission {
  // Where the store gives no cause, another name is all that a player can try.
  const { entries, status, message = '', cause = 'name' } = listing;
  const { entry, delivery } = submission;
  if (delivery.state !== 'stored') return submission;
  const row = entries.find((listed) => isSameResult(listed, entry));
  const instead = (truth: Delivery) => ({ ...submission, delivery: truth });
  if (status === 'refused' && (row ? row.held : !delivery.rank))
    return instead({ state: 'refused', cause, status: 0, message });
  if (row?.held === 'device') return instead({ state: 'refused', cause: 'read-only', status: 0, message });
  if (row?.held) return instead({ state: 'queued', durable: row.held === 'pending', reason: 'offline' });
  return status === 'loading' && !delivery.rank ? instead({ state: 'sending' }) : submission;
}
