import { filter, fromEvent, startWith, type Observable } from 'rxjs';

/** `getGamepads` throws under a permissions policy, and is missing on plain http in some browsers. */
export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => !!pad?.connected);
  } catch {
    return [];
  }
}

/** Emits now if there is a pad, and whenever one is plugged in. */
export function padArrivals(): Observable<unknown> {
  return fromEvent(window, 'gamepadconnected').pipe(
    startWith(null),
    filter(() => connectedPads().length > 0),
  );
}
