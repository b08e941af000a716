import { BehaviorSubject, Observable } from 'rxjs';
import type { ScoreEntry } from './entry.js';
import { rank } from './ranking.js';
import type { ScoreStore, ScoreTable } from './store.js';

/** Keeps scores for as long as the page lives. */
export class MemoryStore implements ScoreStore {
  readonly #entries$ = new BehaviorSubject<ScoreEntry[]>([]);

  watch(category: string, limit: number): Observable<ScoreTable> {
    return new Observable((subscriber) =>
      this.#entries$.subscribe((all) => {
        const entries = all.filter((entry) => entry.category === category).slice(0, limit);
        subscriber.next({ entries, status: 'ready' });
      }),
    );
  }

  async save(entry: ScoreEntry): Promise<void> {
    const others = this.#entries$.value.filter(({ id }) => id !== entry.id);
    const rivals = others.filter(({ category }) => category === entry.category);
    this.#entries$.next([...others.filter((other) => !rivals.includes(other)), ...rank([...rivals, entry])]);
  }
}
