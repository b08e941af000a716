import {
  asapScheduler,
  combineLatest,
  exhaustMap,
  filter,
  fromEvent,
  map,
  merge,
  NEVER,
  Observable,
  observeOn,
  scan,
  startWith,
  Subject,
  switchMap,
  throttleTime,
} from 'rxjs';
import type { Replay } from '../../replay/format.js';
import { nameRefusalOf, type Delivery, type Submission } from '../model/delivery.js';
import type { ScoreEntry } from '../model/entry.js';
import { ALL_TIME, isInPeriod } from '../model/period.js';
import { playerKey } from '../model/players.js';
import { canRank } from '../model/ranking.js';
import { isOutdone, isSameResult } from '../model/results.js';
import { bestIn } from '../model/retention.js';
import { playersRows, rowOf, withOwnReplays, withRow, withSubmissions } from '../model/rows.js';
import { LOADING, type Listing } from '../model/table.js';
import type { SaveOptions, ScoreStore } from '../stores/store.js';
import { Endpoint } from './endpoint.js';
import { queued, withoutReplay, type OutboxRecord } from './outbox-record.js';
import { Outbox } from './outbox.js';
import type { HttpStoreOptions } from './request.js';
import { Sender } from './sender.js';

/** A wall screen polls every few seconds, which must not send a waiting result as often. */
const RESEND_MS = 25_000;

export type { HttpStoreOptions };

/** The last player's best listed result in the period, and their last. Only a server that gave ranks is asked for more. */
function idsToRank(submissions: readonly Submission[], period: string): string[] {
  const ranked = submissions
    .filter(({ delivery }) => delivery.state === 'stored' && delivery.rank !== undefined)
    .map(rowOf);
  const own = ranked.filter(({ name }) => playerKey(name) === playerKey(ranked.at(-1)?.name ?? ''));
  return [...new Set([...bestIn(own, period, 1), ...bestIn(own.slice(-1), period, 1)].map(({ id }) => id))];
}

/** What the last answer to a result means for its table. A static file is no fault: the row says where it stays. */
function statusAfter(delivery: Delivery | undefined): Partial<Listing> | undefined {
  if (delivery?.state === 'queued' && delivery.reason === 'offline')
    return { status: 'offline', message: delivery.message };
  if (delivery?.state === 'refused' && delivery.cause !== 'read-only')
    return { status: 'refused', message: delivery.message, cause: delivery.cause };
}

/** The scores at a URL, merged with those that this device holds for it. */
export class HttpStore implements ScoreStore {
  readonly #endpoint: Endpoint;
  readonly #outbox: Outbox;
  readonly #sender: Sender;
  readonly #refreshed$ = new Subject<void>();
  readonly #polled$ = new Subject<void>();
  readonly #prompts$ = merge(this.#refreshed$, globalThis.window ? fromEvent(window, 'online') : NEVER);

  constructor(url: string, options: HttpStoreOptions = {}) {
    this.#endpoint = new Endpoint(url, options);
    this.#outbox = new Outbox(url);
    this.#sender = new Sender(
      this.#outbox,
      this.#endpoint,
      merge(this.#prompts$, this.#polled$.pipe(throttleTime(RESEND_MS))),
    );
  }

  /** The same URL with a newer token. */
  set url(url: string) {
    this.#endpoint.url = url;
  }

  deliveries(player: string): Observable<readonly Submission[]> {
    return merge(this.#sender.onDutyFor(player), this.#sender.submissions$);
  }

  watch(category: string, limit: number, { period } = ALL_TIME): Observable<Listing> {
    return combineLatest([this.deliveries(''), this.#lists(category, limit, period)]).pipe(
      map(([all, list]) => {
        const own = all.filter(({ entry }) => entry.category === category);
        const last = own.findLast(
          ({ entry }) => this.#sender.hasAnswer(entry.id) && isInPeriod(entry, period),
        );
        const { entries } = withSubmissions(
          list.withholdsReplays ? withOwnReplays(list, own) : list,
          own,
          period,
        );
        const status = list.status === 'ready' && statusAfter(last?.delivery);
        return { ...list, ...status, entries: bestIn(entries, list.period ?? period, limit) };
      }),
    );
  }

  async save(entry: ScoreEntry, options: SaveOptions = ALL_TIME): Promise<void> {
    const known = this.#outbox.get(entry.id);
    if (!canRank(entry) || (known && !isNews(entry, known))) return;
    this.#outbox.put(queued(entry, options, known));
    const sent = this.#sender.send(entry.id);
    if (known && isSameResult(known.entry, entry)) this.#correctOthers(known, entry.name);
    await sent;
  }

  refresh(): void {
    this.#refreshed$.next();
  }

  /** @internal */
  poll(): void {
    this.#polled$.next();
  }

  async replayOf(entry: ScoreEntry): Promise<Replay | undefined> {
    const own = this.#outbox.get(entry.id)?.entry;
    const held = own && isSameResult(own, entry) ? own.replay : undefined;
    return entry.replay ?? held ?? this.#endpoint.replay(entry.id);
  }

  /** A name that is corrected for one result is meant for the others that were refused with it. */
  #correctOthers(corrected: OutboxRecord, name: string): void {
    const refused = nameRefusalOf(corrected)?.name;
    if (!refused || refused === name) return;
    const next = this.#outbox
      .all()
      .find((other) => other.entry.replay && nameRefusalOf(other)?.name === refused);
    // Saving that one goes on to the next.
    if (next) void this.save({ ...next.entry, name }, next);
  }

  /** The server's list: at first, at each prompt, and after each arrival, whose row it has meanwhile. */
  #lists(category: string, limit: number, period: string): Observable<Listing> {
    type Change = (before: Listing) => Listing;
    const read$ = new Observable<Change>((subscriber) => {
      const reading = new AbortController();
      const own = this.#outbox.all().filter(({ entry }) => entry.category === category);
      const options = { period, ids: idsToRank(own, period), signal: reading.signal };
      void this.#endpoint.list(category, limit, options).then((list) => {
        // A table that cannot be read keeps its rows.
        subscriber.next((before) =>
          list.status === 'ready' || list.cause ? list : { ...before, ...list, entries: before.entries },
        );
        subscriber.complete();
      });
      return () => reading.abort();
    });
    const arrivals$ = this.#sender.arrivals$.pipe(filter(({ entry }) => entry.category === category));
    const added$ = arrivals$.pipe(
      map(({ entry, delivery: { name, rank, best } }): Change => {
        const row = { ...withoutReplay(entry), name };
        const isPlayers = playersRows(entry.name, this.#outbox.all(), name);
        const isBelowBest = !!best && best !== rank;
        return (before) => ({ ...(isBelowBest ? before : withRow(before, row, isPlayers)), isStale: true });
      }),
    );
    // A microtask later, when the outbox knows of the arrival, and its rank is asked for too.
    const reads$ = merge(
      this.#prompts$,
      this.#outbox.writesElsewhere$,
      this.#sender.rulings$.pipe(filter((entry) => entry.category === category)),
      arrivals$.pipe(observeOn(asapScheduler)),
    ).pipe(
      startWith(null),
      // Each of those overtakes a read that is under way. A poll is skipped instead.
      switchMap(() =>
        this.#polled$.pipe(
          startWith(null),
          exhaustMap(() => read$),
        ),
      ),
    );
    return merge(added$, reads$).pipe(
      scan((list, change) => change(list), LOADING),
      startWith(LOADING),
    );
  }
}

/** Whether a result tells the server more than the known one of its game does. */
function isNews(entry: ScoreEntry, known: OutboxRecord): boolean {
  if (isOutdone(entry, known.entry)) return false;
  const wasNameRefused = known.delivery.state === 'stored' && !!known.delivery.nameRefused;
  return isOutdone(known.entry, entry) || entry.name !== known.entry.name || wasNameRefused;
}
