import { isRuledOut, listedName, type Submission } from './delivery.js';
import { isInPeriod } from './period.js';
import { isSamePlayer } from './players.js';
import { canRank, standingOf } from './ranking.js';
import { isSameResult } from './results.js';
import type { ListedEntry, Listing } from './table.js';

/** Stable, so a store's own order settles ties, and a newcomer goes behind its equals. */
export function byStanding(entries: readonly ListedEntry[]): ListedEntry[] {
  return entries.filter(canRank).sort((a, b) => standingOf(a) - standingOf(b));
}

export function rowOf({ entry, delivery }: Submission): ListedEntry {
  if (delivery.state === 'stored') return { ...entry, name: delivery.name };
  if (delivery.state === 'refused' && delivery.cause !== 'sign-in') return { ...entry, held: 'device' };
  return { ...entry, held: delivery.state === 'queued' && !delivery.durable ? 'unsaved' : 'pending' };
}

/** Tells a player's rows: by the name that is listed, or by their ids where a server lists the player without one. */
export function playersRows(
  typed: string,
  submissions: readonly Submission[],
  listed = listedName(typed, submissions),
): (row: ListedEntry) => boolean {
  const unnamed = submissions
    .filter(
      ({ entry, delivery }) =>
        delivery.state === 'stored' && !delivery.name && isSamePlayer(entry.name, typed),
    )
    .map(({ entry }) => entry.id);
  return ({ id, name }) => isSamePlayer(name, listed) || unnamed.includes(id);
}

/** A table with one more row. */
export function withRow(table: Listing, row: ListedEntry, isPlayers: (row: ListedEntry) => boolean): Listing {
  const others = table.entries.filter(({ id }) => id !== row.id);
  // With one row a player, a newcomer has to beat its player's row, and then stands in for it.
  const rival =
    table.bestPerPlayer && row.held !== 'device'
      ? others.find((other) => other.held !== 'device' && isPlayers(other))
      : undefined;
  if (rival && !(canRank(row) && standingOf(row) < standingOf(rival))) return table;
  return { ...table, entries: byStanding([...others.filter((other) => other !== rival), row]) };
}

/**
 * A table with the results that are on their way to it. A refused one takes no row, except in a table that takes
 * none at all, which is then this device's own.
 */
export function withSubmissions(table: Listing, submissions: readonly Submission[], period: string): Listing {
  const needsRow = ({ entry, delivery }: Submission) =>
    delivery.state !== 'stored' &&
    !isRuledOut(delivery) &&
    (delivery.state !== 'refused' || delivery.cause === 'read-only' || table.closed) &&
    isInPeriod(entry, table.period ?? period) &&
    !table.entries.some((row) => isSameResult(row, entry) && row.name === entry.name);
  return submissions
    .filter(needsRow)
    .reduce((merged, one) => withRow(merged, rowOf(one), playersRows(one.entry.name, submissions)), table);
}

/** A table whose rows have the replays that this device holds of them. */
export function withOwnReplays(table: Listing, submissions: readonly Submission[]): Listing {
  const entries = table.entries.map((row) => {
    const replay = submissions.find(({ entry }) => isSameResult(entry, row))?.entry.replay;
    return replay ? { ...row, replay } : row;
  });
  return { ...table, entries };
}
