import { filter, map, merge, pairwise, type Observable } from 'rxjs';
import type { Match } from '../../game/match/match.js';
import { GOAL, OVER, type Cue } from '../../page/sound/cues.js';

const WARNING: Cue = {
  effect: {
    wave: 'square',
    loudness: 0.12,
    notes: [
      [233, 0, 0.08],
      [233, 0.12, 0.08],
    ],
  },
};

/** What a match adds to each player's own sounds: a warning of an attack, and a round's end. */
export function matchCues(match: Match): Observable<Cue> {
  const isLocal = () => !match.view.terms?.botLevel;
  const warnings$ = match.view$.pipe(
    map(({ states }) => (states ? states[0].incoming + (isLocal() ? states[1].incoming : 0) : 0)),
    pairwise(),
    filter(([before, now]) => now > before),
    map(() => WARNING),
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
