import { filter, map, merge, type Observable } from 'rxjs';
import type { Match } from '../../game/match/match.js';
import { GOAL, OVER, type Cue } from '../../page/sound/cues.js';
import { warningsOf } from '../ui/side/warning.js';

/** What a match adds to each player's own sounds: a warning of an attack, and a round's end. */
export function matchCues(match: Match): Observable<Cue> {
  const isLocal = () => !match.view.terms?.botLevel;
  const warnings$ = match.view$.pipe(
    map(({ states }) => (states ? states[0].incoming + (isLocal() ? states[1].incoming : 0) : 0)),
    warningsOf,
  );
  const endings$ = match.events$.pipe(
    // Between two people, somebody has won.
    map(
      ({ type, detail }) =>
        type === 'tetris-round' && ((isLocal() ? detail.winner !== null : detail.winner === 0) ? GOAL : OVER),
    ),
    filter(Boolean),
  );
  return merge(warnings$, endings$);
}
