import { of, switchMap, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import { select } from '../../game/view.js';
import { hostOf } from '../hosting.js';

/** The element that fills the screen with a game, if any. A match has its host only once it can be played. */
export function fullscreenElementOf(service: GameService): Observable<Element | null> {
  return sourceOf(service).view$.pipe(
    select(({ steerable }) => steerable),
    switchMap((steerable) => (steerable ? hostOf(service).fullscreen$ : of(null))),
  );
}
