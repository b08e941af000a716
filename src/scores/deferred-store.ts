import { defer, from, startWith, switchMap, type Observable } from 'rxjs';
import type { Replay } from '../replay/format.js';
import type { ScoreEntry } from './entry.js';
import type { PeriodOption, ScoreStore, ScoreTable } from './store.js';
import { watchTable } from './watch-table.js';

/** Stands in for a store whose code is still loading, or whose scheme is not registered yet. */
export class DeferredStore implements ScoreStore {
  readonly #load: () => Promise<ScoreStore>;
  readonly #waitingMessage?: string;
  #coming?: Promise<ScoreStore>;
  #store?: ScoreStore;

  constructor(load: () => Promise<ScoreStore>, waitingMessage?: string) {
    this.#load = load;
    this.#waitingMessage = waitingMessage;
  }

  watch(category: string, top: number, { period } = { period: 'all' }): Observable<ScoreTable> {
    const watch = (store: ScoreStore) => watchTable(store, { category, top, period });
    const loading: ScoreTable = { entries: [], status: 'loading', message: this.#waitingMessage };
    return defer(() =>
      this.#store ? watch(this.#store) : from(this.#arrival()).pipe(switchMap(watch), startWith(loading)),
    );
  }

  // Without a wait once the store is there: a closing page runs no later task.
  async save(entry: ScoreEntry, options?: PeriodOption): ReturnType<ScoreStore['save']> {
    return (this.#store ?? (await this.#arrival())).save(entry, options);
  }

  refresh(): void {
    this.#store?.refresh?.();
  }

  async replayOf(entry: ScoreEntry): Promise<Replay | undefined> {
    return (await this.#arrival()).replayOf?.(entry);
  }

  #arrival(): Promise<ScoreStore> {
    return (this.#coming ??= this.#load().then(
      (store) => (this.#store = store),
      (error) => {
        this.#coming = undefined;
        throw error;
      },
    ));
  }
}
