import { filter, map, merge, pairwise, tap, type Observable } from 'rxjs';
import type { Match } from '../../game/match.js';
import { MatchSeat } from '../../game/match-seat.js';
import { PLACES, pairOf, type Pair } from '../../game/match-view.js';
import { sourceOf } from '../../game/source-of.js';
import { select } from '../../game/view.js';
import type { Seat } from '../../page/seat.js';
import { openSeat } from '../../page/seating.js';
import { clashesBetween } from './keys.js';
import type { TetrisMatch } from './match.js';

/** Puts a match behind the element's two services. */
export function openSeats(owner: TetrisMatch, match: Match, local: boolean): Pair<Seat> {
  return pairOf((place) => {
    const service = owner.services[place];
    const hadSeat = sourceOf(service).value instanceof MatchSeat;
    let seat!: Seat;
    service.adopt((configuration) => {
      // These were chosen against another kind of opponent.
      if (hadSeat) configuration.prefer({ keysByRules: undefined, player: undefined });
      const source = new MatchSeat(configuration, match, place, place === 1 && !local);
      seat = openSeat(service, { source, owner, padPlace: local ? place : undefined });
      return source;
    });
    return seat;
  });
}

/** Undoes a player's choice of a key that the other player has, and gives that key's code. */
export function refuseTakenKeys(seats: Pair<Seat>): Observable<string> {
  const bindings = (place: 0 | 1) => seats[place].service.upcomingSettings.bindings;
  return merge(
    ...PLACES.map((place) =>
      seats[place].source.view$.pipe(
        select(({ preferences }) => preferences.keysByRules),
        pairwise(),
        map(([keysByRules]) => ({ keysByRules, code: clashesBetween(bindings(0), bindings(1))[0]! })),
        filter(({ code }) => !!code),
        tap(({ keysByRules }) => seats[place].service.prefer({ keysByRules })),
        map(({ code }) => code),
      ),
    ),
  );
}
