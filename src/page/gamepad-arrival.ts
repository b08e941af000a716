import { Subscription } from 'rxjs';
import { listen } from './listen.js';
import { whenLoaded } from './when-loaded.js';
import type { Wiring } from './wiring.js';

/** `getGamepads` throws under a permissions policy, and is missing on plain http in some browsers. */
export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad?.connected) as Gamepad[];
  } catch {
    return [];
  }
}

/** Loads the gamepad code once there is a gamepad. */
export function awaitGamepad(wiring: Wiring): Subscription {
  const waiting = new Subscription();
  const load = () => {
    stopListening();
    waiting.add(
      whenLoaded(wiring.service, import('../features/gamepad/gamepad.js'), (pads) =>
        pads.useGamepads(wiring),
      ),
    );
  };
  const stopListening = listen(window, 'gamepadconnected', load);
  waiting.add(stopListening);
  if (connectedGamepads().length) load();
  return waiting;
}
