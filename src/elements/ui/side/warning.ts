import { filter, map, pairwise, type Observable } from 'rxjs';
import type { Cue } from '../../../page/sound/cues.js';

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

/** Sounds whenever the incoming rows grow. */
export function warningsOf(incoming$: Observable<number>): Observable<Cue> {
  return incoming$.pipe(
    pairwise(),
    filter(([before, now]) => now > before),
    map(() => WARNING),
  );
}
