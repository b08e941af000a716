import { Observable, switchMap } from 'rxjs';
import type { Steering } from '../game/presses/tally.js';
import type { GameSource } from '../game/source.js';
import { wantedFeature } from './load-feature.js';

/** Has a game's pieces judged for finesse, for as long as it is subscribed to. */
export function judgeFinesse(source: GameSource): Observable<never> {
  return wantedFeature(source, () => import('../game/presses/finesse.js')).pipe(
    switchMap(
      ({ extraPressesOf }) =>
        new Observable<never>(() => {
          const { judges } = source.tally;
          const judge = (steering: Steering) => extraPressesOf(steering, source.view.settings);
          judges.push(judge);
          return () => judges.splice(judges.indexOf(judge), 1);
        }),
    ),
  );
}
