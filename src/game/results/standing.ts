import { isRefusedFor, type Submission } from '../../scores/model/delivery.js';
import { standingOf } from '../../scores/model/ranking.js';
import { isSameResult } from '../../scores/model/results.js';
import { playersRows, rowOf } from '../../scores/model/rows.js';
import type { ListedEntry, Listing } from '../../scores/model/table.js';
import { isOnDevice } from '../../scores/stores/open-store.js';
import type { ScoreStore } from '../../scores/stores/store.js';
import type { TableReport } from '../../scores/stores/tracked-store.js';

/** A store that gets a game's results, and the period in which to rank them. */
export interface Destination {
  readonly storage: string | ScoreStore;
  readonly period: string;
}

export interface RankedRow {
  readonly entry: ListedEntry;
  readonly rank?: number | null;
}

/** How a result fares in one table. */
export interface Standing extends Destination, Submission {
  /** False for a store on this device. */
  readonly shared: boolean;
  /** Its place, from 1. Null if it has none, and undefined while that is not known. */
  readonly rank?: number | null;
  /** Whether it beats all of its player's other results here. Undefined while that is not known. */
  readonly isBest?: boolean;
  /** A better result that is listed in its place: its player's in a table of one row a player, or its game's. */
  readonly standIn?: RankedRow;
}

/** This device's last player's best result in the table, wherever it stands. */
export function ownBest({ table, submissions }: TableReport): RankedRow | undefined {
  const [id, rank] = [...(table.ranks ?? [])].find(([, place]) => place) ?? [];
  const best = submissions.find(({ entry }) => entry.id === id);
  return best && { entry: rowOf(best), rank };
}

function rankOf({ entry, delivery, period }: Submission, table: Listing, at: Destination): Standing['rank'] {
  const listed = table.entries.findIndex((row) => isSameResult(row, entry)) + 1 || undefined;
  const isCurrent = table.status !== 'loading' && !table.isStale;
  if (delivery.state === 'stored') {
    const answered = period === at.period ? delivery.rank : undefined;
    // A table on the device is whole, so what it lacks has no place.
    const unlisted = isOnDevice(at.storage) ? null : answered;
    const present = table.ranks?.has(entry.id) ? table.ranks.get(entry.id) : unlisted;
    return isCurrent ? (listed ?? present) : answered;
  }
  // These stay on the device, where their place is a true one.
  const staysHere =
    isRefusedFor(delivery, 'read-only') || (delivery.state === 'queued' && isOnDevice(at.storage));
  return staysHere && isCurrent ? listed : undefined;
}

/** The place of a better result of the same player, if the store has named one. */
function rankOfBetter({ delivery, period }: Submission, at: Destination): number | undefined {
  if (delivery.state !== 'stored' || period !== at.period || delivery.best === delivery.rank) return;
  return delivery.best ?? undefined;
}

/** Puts together what a store has answered and what it lists. Undefined if it never got that game. */
export function standingIn(report: TableReport, id: string, at: Destination): Standing | undefined {
  const { table, submissions } = report;
  const submission = submissions.find(({ entry }) => entry.id === id);
  if (!submission) return;
  const { entry, delivery } = submission;
  const shared = !isOnDevice(at.storage);
  const { name } = rowOf(submission);
  const isBetter = (other: ListedEntry) =>
    !isSameResult(other, entry) && standingOf(other) <= standingOf(entry);
  const isPlayers = playersRows(entry.name, submissions, name);
  const betterRank = rankOfBetter(submission, at);
  const counts = ({ delivery }: Submission) => delivery.state !== 'refused' || delivery.cause === 'read-only';

  // A player without a name has only this device's results to beat.
  const own = [
    ...table.entries.filter((row) => isPlayers(row) || (!shared && !name)),
    ...submissions
      .filter(counts)
      .map(rowOf)
      .filter((row) => !(name || entry.name) || isPlayers(row)),
  ];
  const isKnown = table.status !== 'loading' && delivery.state !== 'sending';
  const rank = rankOf(submission, table, at);
  const rows = [
    ...table.entries.map((row, place) => ({ entry: row, rank: place + 1 })),
    ownBest(report) ?? [],
  ].flat();
  // A row without a name, from another device, is known only by the place that the server gave.
  const isPlayersBest = ({ entry: row, rank: place }: RankedRow) =>
    isPlayers(row) || (!name && !row.name && place === betterRank);
  const standsIn = (row: RankedRow) =>
    isBetter(row.entry) && (row.entry.id === id || (table.bestPerPlayer && isPlayersBest(row)));
  const isListed = table.entries.some((row) => isSameResult(row, entry));

  return {
    ...submission,
    storage: at.storage,
    period: at.period,
    shared,
    rank,
    isBest: isKnown ? counts(submission) && !betterRank && !own.some(isBetter) : undefined,
    standIn: isListed || !counts(submission) ? undefined : rows.find(standsIn),
  };
}

/** A result is a personal best if some table says so, and none says otherwise. */
export function isBestIn(standings: readonly Standing[]): boolean {
  const verdicts = standings.map(({ isBest }) => isBest);
  return verdicts.includes(true) && !verdicts.includes(false);
}
