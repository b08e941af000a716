import { filter, Subject, type Observable } from 'rxjs';
import { otherTabWrites, removeRecord, storageLasts, storedKeys } from '../../platform/device-storage.js';
import { isRefusedFor } from '../model/delivery.js';
import { isOfPastDay } from '../model/retention.js';
import { standingOf } from '../model/ranking.js';
import { dropTokensFromKeys, storeIdentity } from '../stores/identity.js';
import {
  isUnsent,
  READ_ONLY,
  readOutboxRecord,
  withoutReplay,
  writeOutboxRecord,
  type OutboxRecord,
} from './outbox-record.js';

const PREFIX = 'outbox:';
const MOST_ARRIVED = 50;
const MOST_UNSENT = 200;
/** The host page needs most of localStorage for itself. */
const MOST_REPLAY_CHARACTERS = 250_000;

/** Two stores of a page have one outbox where their URLs differ only in a token. */
const writes$ = new Subject<string>();

const hasArrived = ({ delivery }: OutboxRecord) => delivery.state === 'stored';
const mayBeSent = (record: OutboxRecord) => isUnsent(record) || isRefusedFor(record.delivery, 'name');

/** This device's results for one URL. Each game has a record of its own, so tabs never overwrite each other. */
export class Outbox {
  readonly writesHere$: Observable<unknown>;
  readonly writesElsewhere$: Observable<unknown>;
  readonly #prefix: string;
  /** What localStorage would not take, or the budget has no room for. */
  readonly #memory = new Map<string, OutboxRecord>();

  constructor(url: string) {
    this.#prefix = `${PREFIX}${storeIdentity(url)} `;
    this.writesHere$ = writes$.pipe(filter((prefix) => prefix === this.#prefix));
    this.writesElsewhere$ = otherTabWrites(this.#prefix);
    dropTokensFromKeys(PREFIX);
  }

  get(id: string): OutboxRecord | undefined {
    return this.#memory.get(id) ?? readOutboxRecord(this.#prefix + id);
  }

  /** False if it would be lost with the page. */
  isDurable(id: string): boolean {
    return storageLasts() && !this.#memory.has(id);
  }

  /** The oldest first. */
  all(): OutboxRecord[] {
    const stored = storedKeys(this.#prefix)?.map((key) => key.slice(this.#prefix.length)) ?? [];
    return [...new Set([...stored, ...this.#memory.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => Date.parse(a.entry.date) - Date.parse(b.entry.date));
  }

  put(record: OutboxRecord): void {
    this.#memory.set(record.entry.id, record);
    const kept = this.#fitReplays(this.#trim(record.entry.id));
    // Only now that there is room. What had none earlier gets its turn too.
    for (const one of kept) if (this.#memory.has(one.entry.id)) this.#write(one, kept);
    writes$.next(this.#prefix);
  }

  /** In full storage, the replays of results that have arrived make way for one that has not. */
  #write(record: OutboxRecord, others: readonly OutboxRecord[]): void {
    const write = () => writeOutboxRecord(this.#prefix + record.entry.id, record);
    const makeWay = (other: OutboxRecord) =>
      hasArrived(other) && !!other.entry.replay && this.#writeWithoutReplay(other) && write();
    if (write() || (!hasArrived(record) && others.some(makeWay))) this.#memory.delete(record.entry.id);
  }

  /** What is left can never be sent. It still has the score, and the game's key. */
  #writeWithoutReplay(record: OutboxRecord): boolean {
    const delivery = isUnsent(record) ? READ_ONLY : record.delivery;
    const left = { ...record, entry: withoutReplay(record.entry), delivery };
    return writeOutboxRecord(this.#prefix + record.entry.id, left);
  }

  /** Whatever loses its room stays in memory if it may still be sent. */
  #keepForVisit(record: OutboxRecord): void {
    if (mayBeSent(record)) this.#memory.set(record.entry.id, record);
    else this.#memory.delete(record.entry.id);
  }

  /** Cuts the number of records. Gives the others, in the order of their claim to room. */
  #trim(newestId: string): OutboxRecord[] {
    const records = this.all();
    const older = records.filter((record) => hasArrived(record) && record.entry.id !== newestId);
    const unsent = bestFirst(records.filter((record) => !hasArrived(record)));
    const surplus = [...older.slice(0, 1 - MOST_ARRIVED), ...unsent.splice(MOST_UNSENT)];
    for (const record of surplus) {
      this.#keepForVisit(record);
      removeRecord(this.#prefix + record.entry.id);
    }
    return [...unsent, ...bestFirst(records.filter((one) => hasArrived(one) && !surplus.includes(one)))];
  }

  /** Takes the replays that are over the budget out of localStorage. Gives the records that stay whole. */
  #fitReplays(records: readonly OutboxRecord[]): OutboxRecord[] {
    let characters = 0;
    return records.filter((record, index) => {
      const size = record.entry.replay?.inputs?.length ?? 0;
      // However long the best unsent game is, it outlasts the visit.
      if (!size || (!index && !hasArrived(record))) return true;
      characters += size;
      if (characters <= MOST_REPLAY_CHARACTERS) return true;
      if (this.#writeWithoutReplay(record)) this.#keepForVisit(record);
      return false;
    });
  }
}

/** What is still to be sent comes first; then each category's best, second best and so on; past days come last. */
function bestFirst(records: OutboxRecord[]): OutboxRecord[] {
  const counts = new Map<string, number>();
  return records
    .sort((a, b) => standingOf(a.entry) - standingOf(b.entry))
    .map((record) => {
      const place = (counts.get(record.entry.category) ?? 0) + 1;
      counts.set(record.entry.category, place);
      const turn = isUnsent(record) ? 0 : isOfPastDay(record.entry) ? 2 : 1;
      return { record, place: place + turn * records.length };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ record }) => record);
}
