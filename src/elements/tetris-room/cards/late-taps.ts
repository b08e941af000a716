import { filter, fromEvent, map, tap, withLatestFrom, type Observable } from 'rxjs';
import { keepFromPage } from '../../../input/keyboard.js';
import { pressingOn } from '../../../page/input/late-input.js';
import type { RoomController } from '../controller.js';
import { screenOf } from './screen.js';

/** Others end a round without warning, so even taps this far apart are made without looking up. */
const TAPPING_MS = 900;

/** Taps that go on from a round press nothing on its result, until the player has stopped. */
export function guardResults({ host, client, gameHost }: RoomController): Observable<unknown> {
  const noteTap = pressingOn(gameHost, TAPPING_MS);
  const touches = (type: string) => fromEvent(host, type, { capture: true, passive: type === 'touchstart' });
  const isInRun$ = touches('touchstart').pipe(map(() => noteTap(gameHost.isQuiet)));
  return touches('touchend').pipe(
    withLatestFrom(isInRun$),
    filter(
      ([{ cancelable }, isInRun]) =>
        cancelable && isInRun && ['break', 'final'].includes(screenOf(client.view)),
    ),
    tap(([event]) => keepFromPage(event)),
  );
}
