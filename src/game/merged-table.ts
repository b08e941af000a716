import type { ScoreEntry } from '../scores/entry.js';
import { canRank, standingOf } from '../scores/ranking.js';
import type { ListedEntry, ScoreTable } from '../scores/store.js';

/** Stable, so a store's own order settles ties, and a newcomer goes behind its equals. */
function byStanding(entries: readonly ListedEntry[]): ListedEntry[] {
  return entries.filter(canRank).sort((a, b) => standingOf(a) - standingOf(b));
}

/** The id is not enough: an older result of the same game may be listed, from when its tab was hidden. */
function isSameResult(a: ScoreEntry, b: ScoreEntry): boolean {
  return a.id === b.id && a.score === b.score;
}

/** A store's table, with the running game and the results that it does not list yet. */
export function withUnlisted(
  table: ScoreTable,
  unlisted: ListedEntry[],
  category: string,
  top: number,
): ScoreTable {
  let { entries } = table;
  for (const entry of unlisted) {
    const isListed = !entry.live && entries.some((row) => isSameResult(row, entry));
    if (entry.category === category && !isListed)
      entries = [...entries.filter(({ id }) => id !== entry.id), entry];
  }
  const unsaved = table.status === 'ready' && unlisted.some(({ held }) => held === 'unsaved');
  return { ...table, entries: byStanding(entries).slice(0, top), status: unsaved ? 'unsaved' : table.status };
}

/** The place of a result, from 1, or 0 while the store has not ranked it. */
export function placeIn({ entries, status }: ScoreTable, entry: ScoreEntry): number {
  if (status === 'loading') return 0;
  return byStanding(entries).findIndex((row) => isSameResult(row, entry) && row.held !== 'pending') + 1;
}
