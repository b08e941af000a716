import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  of,
  startWith,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import { isSamePlayer } from '../../scores/model/players.js';
import type { GameSource } from '../source.js';
import { select } from '../view.js';
import { shownStandings } from './outcome.js';
import { mayRank } from './recording.js';
import { isBestIn } from './standing.js';
import { chosenTable } from './tables.js';

/** The player's best score before that game: under their name, or for a nameless player on this device. */
function scoreToBeat({ view$, view }: GameSource, gameId: string): Observable<number> {
  const { player } = view.settings;
  return chosenTable(view$, {}).pipe(
    map(({ table }) => table),
    filter(({ status }) => status !== 'loading'),
    take(1),
    map(({ entries, remote }) =>
      entries.filter(({ id, name }) => id !== gameId && (player ? isSamePlayer(name, player) : !remote)),
    ),
    // A first game has nothing to beat.
    filter(({ length }) => length > 0),
    map((own) => Math.max(...own.map(({ score }) => score))),
  );
}

function hasBeatenScore(source: GameSource, gameId: string | undefined): Observable<boolean> {
  const { state, goal, settings } = source.view;
  if (!gameId || !state || goal.racesTo || !mayRank(state, settings)) return of(false);
  return scoreToBeat(source, gameId).pipe(
    switchMap((best) => source.view$.pipe(select((view) => (view.state?.score ?? 0) > best))),
    startWith(false),
  );
}

/** Whether the game on show is a personal best: as soon as its score is, or else once the stores say so. */
export function isPersonalBest(source: GameSource): Observable<boolean> {
  const inPlay$ = source.view$.pipe(
    select(({ running, result }) => running?.id ?? result?.entry.id),
    switchMap((id) => hasBeatenScore(source, id)),
  );
  return combineLatest([inPlay$, shownStandings(source)]).pipe(
    map(([inPlay, standings]) => inPlay || isBestIn(standings)),
    distinctUntilChanged(),
  );
}
