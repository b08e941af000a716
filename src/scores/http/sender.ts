import {
  asapScheduler,
  concatMap,
  distinctUntilChanged,
  EMPTY,
  expand,
  map,
  merge,
  Observable,
  observeOn,
  of,
  share,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  throttle,
  timer,
} from 'rxjs';
import { isRefusedFor, isRuledOut, type Delivery, type Stored, type Submission } from '../model/delivery.js';
import type { ScoreEntry } from '../model/entry.js';
import { isSamePlayer } from '../model/players.js';
import type { Attempt, Endpoint } from './endpoint.js';
import { answered, awaitsSignIn, isQueued, isUnsent, queued, type OutboxRecord } from './outbox-record.js';
import type { Outbox } from './outbox.js';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 300_000;
/** Also keeps a wild Retry-After within what a timer can count. */
const LONGEST_HOLD_MS = 86_400_000;

/** Sends what waits in the outbox, and says how each result stands. */
export class Sender {
  /** A result that the server has taken, just before the outbox knows. */
  readonly arrivals$ = new Subject<{ entry: ScoreEntry; delivery: Stored }>();
  /** A result that the admin has ruled out, so that rows may have left its table. */
  readonly rulings$ = new Subject<ScoreEntry>();
  /** Emits now, and at each change. */
  readonly submissions$: Observable<Submission[]>;
  readonly #outbox: Outbox;
  readonly #endpoint: Endpoint;
  readonly #duty$: Observable<unknown>;
  /** The page's players, once for each game or table that has them. */
  readonly #players: string[] = [];
  readonly #playerCame$ = new Subject<void>();
  /** The requests on their way, by id. */
  readonly #flights = new Map<string, { count: number; overlapped: boolean }>();
  /** The games that have had an answer in this visit. */
  readonly #answered = new Set<string>();
  #heldUntil = 0;

  /** `prompts$` emits when it is worth trying everything at once. */
  constructor(outbox: Outbox, endpoint: Endpoint, prompts$: Observable<unknown>) {
    this.#outbox = outbox;
    this.#endpoint = endpoint;
    const changes$ = merge(outbox.writesHere$, outbox.writesElsewhere$, this.#playerCame$).pipe(
      startWith(null),
    );
    this.submissions$ = changes$.pipe(
      map(() => outbox.all().map((record) => ({ ...record, delivery: this.#deliveryOf(record) }))),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    // A microtask later, when the page has set both its URL and its player, and every table has let the last one go.
    const beginnings$ = this.#playerCame$.pipe(startWith(null), observeOn(asapScheduler));
    const prompted$ = merge(prompts$, beginnings$).pipe(
      // A prompt that comes meanwhile may have followed a sign-in.
      throttle(() => this.#sendAll(isUnsent), { trailing: true }),
    );
    const retries$ = this.submissions$.pipe(
      map((all) => all.some(({ delivery }) => delivery.state === 'queued' && delivery.reason !== 'player')),
      distinctUntilChanged(),
      switchMap((isWaiting) => (isWaiting ? this.#retries() : EMPTY)),
    );
    this.#duty$ = merge(prompted$, retries$).pipe(share());
  }

  /** While this is subscribed to, it sends that player's results and those of nobody, and tries again. */
  onDutyFor(player: string): Observable<never> {
    return new Observable(() => {
      const isNew = !!player && !this.#players.includes(player);
      this.#players.push(player);
      if (isNew) this.#welcome(player);
      const duty = this.#duty$.subscribe();
      duty.add(() => this.#players.splice(this.#players.indexOf(player), 1));
      return duty;
    });
  }

  hasAnswer(id: string): boolean {
    return this.#answered.has(id);
  }

  /** Starts at once, even beside an earlier request for the same game: the page may be closing. */
  async send(id: string): Promise<Attempt | undefined> {
    const record = this.#outbox.get(id);
    if (!record || !isUnsent(record) || !this.#hasItsPlayer(record) || Date.now() < this.#heldUntil) return;
    const flight = this.#flights.get(id) ?? { count: 0, overlapped: false };
    this.#flights.set(id, flight);
    if (flight.count++) flight.overlapped = true;

    const attempt = await this.#endpoint.deliver(record);
    const { verdict, retryAfterMs = 0 } = attempt;
    this.#heldUntil = Math.max(this.#heldUntil, Date.now() + Math.min(retryAfterMs, LONGEST_HOLD_MS));
    if (--flight.count) return attempt;
    this.#flights.delete(id);

    // Overlapping requests arrive in any order, so the newest result goes once more, alone.
    const newest = this.#outbox.get(id);
    if (flight.overlapped || newest?.sequence !== record.sequence || !isUnsent(newest)) return this.send(id);

    const kept = answered(record, verdict);
    this.#answered.add(id);
    if (verdict.state === 'stored') this.arrivals$.next({ entry: record.entry, delivery: verdict });
    this.#outbox.put(kept);
    if (isRuledOut(verdict)) this.rulings$.next(record.entry);
    return kept.sequence === record.sequence ? attempt : this.send(id);
  }

  /** One at a time, since `keepalive` bodies share their limit. */
  async #sendAll(isDue: (record: OutboxRecord) => boolean): Promise<void> {
    let isSignedOut = false;
    for (const record of this.#outbox.all().filter(isDue)) {
      if (this.#flights.has(record.entry.id) || (isSignedOut && awaitsSignIn(record))) continue;
      const attempt = await this.send(record.entry.id);
      if (attempt?.status === 0) return;
      isSignedOut ||= !!attempt && isRefusedFor(attempt.verdict, 'sign-in');
    }
  }

  #retries(): Observable<unknown> {
    const retry = (failures: number) => {
      // The random part keeps a classroom from returning in step.
      const backoff = Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS) * (1 - Math.random() / 2);
      return timer(Math.max(backoff, this.#heldUntil - Date.now())).pipe(
        concatMap(() => this.#sendAll(isQueued)),
        map(() => failures + 1),
      );
    };
    return of(0).pipe(expand(retry));
  }

  /** A waiting result without a `player` goes to the first one that is set. */
  #welcome(player: string): void {
    for (const record of this.#outbox.all().filter((one) => isUnsent(one) && one.player === ''))
      this.#outbox.put(queued({ ...record.entry, name: player }, { ...record, player }, record));
    this.#playerCame$.next();
  }

  #hasItsPlayer({ player }: OutboxRecord): boolean {
    return !player || this.#players.some((present) => isSamePlayer(present, player));
  }

  #deliveryOf(record: OutboxRecord): Delivery {
    const { entry, delivery } = record;
    if (!isQueued(record)) return delivery;
    const durable = this.#outbox.isDurable(entry.id);
    if (!this.#hasItsPlayer(record)) return { state: 'queued', durable, reason: 'player' };
    if (delivery.state === 'queued') return { ...delivery, durable };
    return Date.now() < this.#heldUntil ? { state: 'queued', durable, reason: 'busy' } : delivery;
  }
}
