import { map, share, tap, type Observable } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import { commandOfButton, padPresses$ } from '../input/gamepad.js';
import { deepActiveElement } from '../input/key-owners.js';
import { navigateMenu } from './menu-navigation.js';
import type { Seat } from './seat.js';
import { sharedPage } from './shared-page.js';
import { ancestorsOf } from './tree.js';

let lastServed: WeakRef<GameService> | undefined;

function isOnScreen(element: Element): boolean {
  const { top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && bottom > 0 && top < innerHeight;
}

/** The game with the focus; else one that is playing; else, on screen, the last one served or the first. */
function chooseGame(): GameService | undefined {
  const links = [...sharedPage().links].filter(({ service }) => service && !service.spectator);
  const focused = ancestorsOf(deepActiveElement());
  const onScreen = () => {
    const withBoard = new Set(links.filter(({ role }) => role === 'board').map(({ service }) => service));
    const shown = links.filter(({ service, host }) => withBoard.has(service) && isOnScreen(host));
    return shown.find(({ service }) => service === lastServed?.deref()) ?? shown[0];
  };
  const { service } =
    links.find(({ host }) => focused.includes(host)) ??
    links.find((link) => link.service?.phase === 'playing') ??
    onScreen() ??
    {};
  lastServed = service && new WeakRef(service);
  return service;
}

/** One poller for all seats. The game is chosen once for each press, before the press can change the choice. */
const addressedPresses$ = padPresses$.pipe(
  map((press) => ({ ...press, to: press.down && !document.hidden ? chooseGame() : undefined })),
  share(),
);

export function obeyGamepads(seat: Seat): Observable<unknown> {
  return addressedPresses$.pipe(
    tap(({ pad, button, down, to }) => {
      const control = `pad${pad}${button}`;
      const { phase, settings } = seat.source.view;
      if (!down) return seat.presses$.next({ down, control });
      if (to !== seat.service) return;
      if (phase !== 'playing') return navigateMenu(seat, button);
      const intent = commandOfButton(button, settings.bindings);
      if (intent) seat.presses$.next({ down, control, intent });
    }),
  );
}
