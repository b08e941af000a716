import { combineLatest, map, of, scan, switchMap, type Observable } from 'rxjs';
import {
  isRuledOut,
  listedName,
  nameRefusalOf,
  type NameRefusal,
  type Submission,
} from '../../scores/model/delivery.js';
import { isInPeriod } from '../../scores/model/period.js';
import { playerKey } from '../../scores/model/players.js';
import { rowOf } from '../../scores/model/rows.js';
import type { GameSource } from '../source.js';
import { select } from '../view.js';
import { ownBest, standingIn, type RankedRow, type Standing } from './standing.js';
import type { ChosenTable } from './tables.js';

/** The result on show in each of its stores. Empty without a result, and for one that is not recorded. */
export function shownStandings({ view$, ledger }: GameSource): Observable<Standing[]> {
  return view$.pipe(
    select(({ result }) => result?.entry.id),
    switchMap((id) =>
      id ? ledger.standings$.pipe(map((all) => all.filter(({ entry }) => entry.id === id))) : of([]),
    ),
  );
}

/** The newest result that another name may get accepted, of those that go oldest first. */
export function lastToRename(submissions: readonly Submission[]): Submission | undefined {
  // A name that was accepted later was not the cause, and a result that is on its way has its answer first.
  const overrules = ({ entry, delivery }: Submission, name: string) =>
    delivery.state === 'stored' ? entry.name === name : delivery.state !== 'refused';
  return submissions.findLast((submission, place) => {
    const refusal = submission.entry.replay && !submission.player && nameRefusalOf(submission);
    return refusal && !submissions.slice(place + 1).some((later) => overrules(later, refusal.name));
  });
}

/** A result whose name was refused, with why it first was, and how it fares now. */
export interface Renaming {
  readonly refusal: NameRefusal;
  readonly standing: Standing;
}

/** Waits for such a result, the last game's before any other, and stays with it until another needs a name. */
export function watchRenaming(
  standings$: Observable<Standing[]>,
  ownTable$: Observable<ChosenTable | undefined>,
): Observable<Renaming | undefined> {
  return combineLatest([standings$, ownTable$]).pipe(
    scan((shown: Renaming | undefined, [standings, own]) => {
      const inOwnTable = (id?: string) => (id && own ? standingIn(own, id, own) : undefined);
      const refused =
        standings.find((one) => !one.player && nameRefusalOf(one)) ??
        inOwnTable(lastToRename(own?.submissions ?? [])?.entry.id);
      const refusal = refused && nameRefusalOf(refused);
      if (refusal && refused.entry.id !== shown?.standing.entry.id) return { refusal, standing: refused };
      if (!shown) return undefined;
      const { entry, storage } = shown.standing;
      const now =
        standings.find((one) => one.entry.id === entry.id && one.storage === storage) ?? inOwnTable(entry.id);
      // A store drops the replay of what it has, and another name needs it again.
      const standing = now ? { ...now, entry: { ...now.entry, replay: entry.replay } } : shown.standing;
      return { ...shown, standing };
    }, undefined),
  );
}

/** It was ruled out, or has lost the rank that it was given, as a banned player's results do. */
function hasLeftTable({ delivery, rank }: Standing): boolean {
  return isRuledOut(delivery) || (delivery.state === 'stored' && !!delivery.rank && rank === null);
}

/**
 * The row to show below the others: the last game's, or the better one that stands in for it. Before the first
 * game it is the player's best of an earlier visit.
 */
export function ownRow(
  chosen: ChosenTable,
  lastId: string | undefined,
  view: { resultId?: string; isRunning: boolean; remember: boolean; player: string },
): RankedRow | undefined {
  const { resultId, isRunning, remember, player } = view;
  // The last game's row stays through the menu, unless the next player may be another.
  if (!resultId && (isRunning || !remember)) return;
  const last = lastId ? standingIn(chosen, lastId, chosen) : undefined;
  if (last && isInPeriod(last.entry, chosen.table.period ?? chosen.period)) {
    if (!resultId && last.delivery.state === 'refused' && !last.rank) return;
    return last.standIn ?? (hasLeftTable(last) ? undefined : { entry: rowOf(last), rank: last.rank });
  }
  const best = ownBest(chosen);
  // Somebody else may be playing on this device by now.
  const isPlayers = best && playerKey(best.entry.name) === playerKey(listedName(player, chosen.submissions));
  return remember && isPlayers ? best : undefined;
}
