import { Observable, Subscription } from 'rxjs';
import { linesGoalOf } from './category.js';
import type { ListedEntry, ScoreStore, ScoreTable } from './store.js';

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}

/** A page's own store may list no more than a name and a score. */
function complete(entry: Partial<ListedEntry>, category: string): ListedEntry {
  const goal = linesGoalOf(category);
  const blank = {
    id: '',
    name: '',
    lines: goal < Infinity ? goal : 0,
    tetrises: 0,
    level: 1,
    timeMs: 0,
    date: '',
  };
  return { ...blank, ...entry, category, score: Number(entry.score) || 0 };
}

/** Watches any store, and never fails: a store that does is shown as offline, and asked anew at `again$`. */
export function watchTable(
  store: ScoreStore,
  category: string,
  limit: number,
  again$?: Observable<unknown>,
): Observable<ScoreTable> {
  return new Observable((subscriber) => {
    let watching = new Subscription();
    let entries: ListedEntry[] | undefined;
    let failed = false;
    const error = (cause: unknown) => {
      failed = true;
      subscriber.next({ entries: (entries ??= []), status: 'offline', message: messageOf(cause) });
    };
    const next = (table: ScoreTable) => {
      if (!Array.isArray(table?.entries)) return error('The store listed no entries.');
      entries = table.entries.filter(Boolean).map((entry: ListedEntry) => complete(entry, category));
      subscriber.next({ ...table, entries, status: table.status ?? 'ready' });
    };
    const watch = () => {
      watching.unsubscribe();
      subscriber.add((watching = new Subscription()));
      failed = false;
      try {
        watching.add(store.watch(category, limit).subscribe({ next, error, complete() {} }) ?? undefined);
      } catch (cause) {
        error(cause);
      }
    };
    watch();
    if (!entries) subscriber.next({ entries: [], status: 'loading' });
    return again$?.subscribe(() => failed && watch());
  });
}
