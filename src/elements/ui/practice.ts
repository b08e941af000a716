import { of, startWith, switchMap, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import { select, type View } from '../../game/view.js';
import { wantedFeature } from '../../page/load-feature.js';
import type { PracticeTools } from '../practice/tools.js';

/** A puzzle and a replay may have the option too, and have buttons of their own. */
export const isPractice = ({ settings, hasCards }: Pick<View, 'settings' | 'hasCards'>): boolean =>
  settings.practice && hasCards;

/** The buttons of a practice game, once they have loaded. */
export function practiceOf(service: GameService): Observable<PracticeTools | undefined> {
  const source = sourceOf(service);
  const tools$ = wantedFeature(source, () => import('../practice/tools.js')).pipe(
    switchMap(({ practiceTools }) => practiceTools(service)),
    startWith(undefined),
  );
  return source.view$.pipe(
    select(isPractice),
    switchMap((isOn) => (isOn ? tools$ : of(undefined))),
  );
}
