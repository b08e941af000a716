import { Subscription } from 'rxjs';
import { listen } from './listen.js';
import { registry } from './registry.js';
import type { Wiring } from './wiring.js';

/** The keys that matter wherever focus is: every release, and under `keyboard="page"` the presses too. */
export function listenToPageKeys({ service, keyboard }: Wiring): Subscription {
  const listening = new Subscription();
  // Games that all listen to the page can share a keyboard, each with its own keys.
  const isForAnotherGame = (event: Event) => {
    const path = event.composedPath();
    return [...registry().links].some(
      (link) => link.service?.settings.keyboard !== 'page' && path.includes(link.host),
    );
  };
  const keyDown = (event: KeyboardEvent) => {
    if (service.settings.keyboard === 'page' && !isForAnotherGame(event)) keyboard.keyDown(event);
  };
  listening.add(listen(window, 'keydown', keyDown));
  listening.add(listen(window, 'keyup', (event) => keyboard.keyUp(event), true));
  listening.add(listen(window, 'blur', () => keyboard.releaseAll()));
  return listening;
}
