import { map, of, switchMap, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import { select } from '../../game/view.js';
import { hostOf } from '../hosting.js';

export interface Fullscreen {
  /** What fills the screen with the game, if anything does. */
  readonly element: Element | null;
  toggle(): void;
}

/** A match has its host only once it can be played. */
export function fullscreenOf(service: GameService): Observable<Fullscreen> {
  const toggle = () => hostOf(service).fullscreenToggles$.next();
  return sourceOf(service).view$.pipe(
    select(({ steerable }) => steerable),
    switchMap((steerable) => (steerable ? hostOf(service).fullscreen$ : of(null))),
    map((element) => ({ element, toggle })),
  );
}
