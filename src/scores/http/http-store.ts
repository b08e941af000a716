import { Observable, type Subscriber } from 'rxjs';
import type { Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../entry.js';
import { randomId } from '../random-id.js';
import { canRank, rank } from '../ranking.js';
import type { ListedEntry, ScoreStore, ScoreTable } from '../store.js';
import { Courier } from './courier.js';
import { Endpoint, READ_ONLY, type Delivery } from './endpoint.js';
import { isOlder, isSameResult, Outbox } from './outbox.js';
import type { HttpStoreOptions } from './request.js';

export type { HttpStoreOptions };

interface Watch {
  readonly category: string;
  readonly limit: number;
  readonly subscriber: Subscriber<ScoreTable>;
  /** Undefined until the first answer. */
  rows?: readonly ListedEntry[];
  fault?: string;
  /** The number of the newest list request that it knows of; answers to earlier ones are out of date. */
  seen: number;
}

/** The scores at a URL, merged with those that this device holds for it. */
export class HttpStore implements ScoreStore {
  readonly #endpoint: Endpoint;
  readonly #outbox: Outbox;
  readonly #courier: Courier;
  readonly #watches = new Set<Watch>();
  /** How the last result of each category fared. */
  readonly #deliveries = new Map<string, Delivery>();
  #requests = 0;
  /** Ends the listeners and list requests when the last watch does. */
  #watching?: AbortController;

  constructor(url: string, options: HttpStoreOptions = {}) {
    this.#endpoint = new Endpoint(url, options);
    this.#outbox = new Outbox(url);
    this.#courier = new Courier(this.#outbox, this.#endpoint, (entry, delivery) => {
      this.#deliveries.set(entry.category, delivery);
      if (delivery.fault) this.#emit(entry.category);
      else this.#arrived(entry);
    });
  }

  watch(category: string, limit: number): Observable<ScoreTable> {
    return new Observable((subscriber) => {
      const watch = { category, limit, subscriber, seen: this.#requests };
      if (this.#watches.add(watch).size === 1) this.#wake();
      subscriber.next(this.#tableOf(watch));
      void this.#load(category);
      return () => {
        this.#watches.delete(watch);
        if (!this.#watches.size) this.#watching?.abort();
      };
    });
  }

  async save(entry: ScoreEntry): Promise<void> {
    const known = this.#outbox.get(entry.id);
    if (!canRank(entry) || (known && (isOlder(entry, known.entry) || isSameResult(entry, known.entry))))
      return;
    this.#outbox.put({ entry, key: known?.key ?? randomId(), held: 'pending' });
    const sent = this.#courier.send(entry.id);
    this.#emit(entry.category);
    await sent;
  }

  refresh(): void {
    this.#loadAll();
    void this.#courier.flush();
  }

  async replayOf({ id, replay }: ScoreEntry): Promise<Replay | undefined> {
    return replay ?? this.#outbox.get(id)?.entry.replay ?? this.#endpoint.replay(id);
  }

  #wake(): void {
    const { signal } = (this.#watching = new AbortController());
    const online = () => this.refresh();
    const listening = this.#outbox.otherTabWrites().subscribe(() => this.#loadAll());
    globalThis.addEventListener?.('online', online);
    signal.onabort = () => {
      globalThis.removeEventListener?.('online', online);
      listening.unsubscribe();
      this.#courier.setOnDuty(false);
    };
    this.#courier.setOnDuty(true);
  }

  #watchesOf(category: string): Watch[] {
    return [...this.#watches].filter((watch) => watch.category === category);
  }

  #loadAll(): void {
    new Set([...this.#watches].map(({ category }) => category)).forEach(
      (category) => void this.#load(category),
    );
  }

  /** One request serves every watch of the category. */
  async #load(category: string): Promise<void> {
    const watches = this.#watchesOf(category);
    if (!watches.length) return;
    const request = ++this.#requests;
    const limit = Math.max(...watches.map((watch) => watch.limit));
    const list = await this.#endpoint.list(category, limit, this.#watching?.signal);
    for (const watch of watches) {
      if (request <= watch.seen) continue;
      watch.seen = request;
      watch.fault = typeof list === 'string' ? list : undefined;
      if (typeof list !== 'string') watch.rows = list;
      watch.subscriber.next(this.#tableOf(watch));
    }
  }

  /** The row stays as it was until a list from after its arrival gives its true rank. */
  #arrived(entry: ScoreEntry): void {
    for (const watch of this.#watchesOf(entry.category)) {
      watch.seen = this.#requests;
      watch.rows &&= [...watch.rows.filter(({ id }) => id !== entry.id), { ...entry, held: 'pending' }];
    }
    void this.#load(entry.category);
  }

  #emit(category: string): void {
    for (const watch of this.#watchesOf(category)) watch.subscriber.next(this.#tableOf(watch));
  }

  #tableOf({ category, limit, rows, fault }: Watch): ScoreTable {
    const own = this.#outbox
      .all()
      .flatMap(({ entry, held }) => (held && entry.category === category ? { ...entry, held } : []));
    const others = rows?.filter((row) => !own.some(({ id }) => id === row.id)) ?? [];
    const entries = rank<ListedEntry>([...others, ...own], limit);
    const delivery = this.#deliveries.get(category);
    if (fault) return { entries, status: 'offline', message: fault };
    if (!rows) return { entries, status: 'loading' };
    // A static file is no fault: the row's own note says where the result stays.
    if (delivery?.fault === READ_ONLY) return { entries, status: 'ready' };
    if (delivery?.refused) return { entries, status: 'refused', message: delivery.fault };
    return delivery?.fault && own.some(({ held }) => held === 'pending')
      ? { entries, status: 'offline', message: delivery.fault }
      : { entries, status: 'ready' };
  }
}
