import { BehaviorSubject, map, type Observable } from 'rxjs';
import type { ScoreEntry } from './entry.js';
import { rank } from './ranking.js';
import type { ScoreStore, ScoreTable } from './store.js';

/** Keeps scores for as long as the page lives. */
export class MemoryStore implements ScoreStore {
  readonly #entries$ = new BehaviorSubject<ScoreEntry[]>([]);

  watch(category: string, limit: number): Observable<ScoreTable> {
    return this.#entries$.pipe(
      map((all) => ({
        entries: all.filter((entry) => entry.category === category).slice(0, limit),
        status: 'ready',
      })),
    );
  }

  async save(entry: ScoreEntry): Promise<void> {
    const others = this.#entries$.value.filter(({ id }) => id !== entry.id);
    const rivals = others.filter(({ category }) => category === entry.category);
    this.#entries$.next([...others.filter((other) => !rivals.includes(other)), ...rank([...rivals, entry])]);
  }
}
