import { combineLatest, tap, type Observable } from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import { fullscreenElementOf } from '../../page/fullscreen/state.js';

/** Keeps the states that `fullscreenStyles` match. The theme is among them, since the tag itself is then painted. */
export function fullscreenStates(
  element: Element,
  service: GameService,
  setState: (name: string, on: boolean) => void,
): Observable<unknown> {
  return combineLatest([fullscreenElementOf(service), service.settings$]).pipe(
    tap(([filling, { theme }]) => {
      const isOn = filling === element;
      setState('fullscreen', isOn);
      for (const name of ['auto', 'light', 'dark']) setState(`theme-${name}`, isOn && name === theme);
    }),
  );
}
