import { distinct, filter, fromEvent, map, merge, mergeMap, share, tap, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import { isDirection } from '../../input/auto-repeat.js';
import { connectedPads, padArrivals } from '../../input/connected-pads.js';
import {
  commandOfButton,
  isStandard,
  padPresses$,
  standardPads,
  type PadPress,
} from '../../input/gamepad.js';
import { deepActiveElement } from '../../input/key-owners.js';
import type { GameHost } from '../game-host.js';
import { sharedPage } from '../link/shared-page.js';
import { ancestorsOf } from '../tree.js';
import { isOnScreen } from '../visibility.js';
import { playsRounds, prolongQuiet } from './late-input.js';
import { navigateMenu } from './menu-navigation.js';

let lastServed: WeakRef<GameService> | undefined;

/** The game with the focus; else one that is playing; else, on screen, the last one served or the first. */
function chooseGame(): GameService | undefined {
  const links = [...sharedPage().links].filter(({ service }) => service && sourceOf(service).view.steerable);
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

/** One poller for all games. The game is chosen once for each press, before the press can change the choice. */
const addressedPresses$ = padPresses$.pipe(
  map((press) => ({ ...press, to: press.down && !document.hidden ? chooseGame() : undefined })),
  share(),
);

/** For each element in which two people play, the pad of each. */
const padsByOwner = new WeakMap<object, (number | undefined)[]>();

/** A player keeps a pad for as long as it is plugged in, and a new pad goes to the first without one. */
function padsIn(owner: object): (number | undefined)[] {
  const present = standardPads().map(({ index }) => index);
  const before = padsByOwner.get(owner) ?? [undefined, undefined];
  const free = present.filter((pad) => !before.includes(pad));
  const pads = before.map((pad) => present.find((one) => one === pad) ?? free.shift());
  padsByOwner.set(owner, pads);
  return pads;
}

/** Games with one owner have a pad each, whichever of them was chosen. */
function isFor({ service, owner, sharing }: GameHost, chosen: GameService | undefined, pad: number): boolean {
  if (!sharing || !owner) return chosen === service;
  const isInOwner = [...sharedPage().links].some(
    (link) => link.service === chosen && ancestorsOf(link.host).some((node) => node === owner),
  );
  return !!chosen && isInOwner && padsIn(owner)[sharing.index] === pad;
}

export function obeyGamepads(host: GameHost): Observable<unknown> {
  const { source, presses$ } = host;
  /** The pad that has last played this game. */
  let inUse: number | undefined;

  const obey = ({ pad, button, down, to }: PadPress & { to?: GameService }) => {
    const control = `pad${pad}${button}`;
    const { phase, settings } = source.view;
    if (!down) return presses$.next({ down, control });
    if (!isFor(host, to, pad)) return;
    // The button that turns a piece also chooses, and a round's winner may not have looked up yet.
    if (host.isQuiet && playsRounds(source.view)) prolongQuiet(host);
    const intent = commandOfButton(button, settings);
    // Whoever takes a top-out back means to.
    if (host.isQuiet && intent !== 'undo') return;
    inUse = pad;
    if (intent && (phase === 'playing' || isDirection(intent))) presses$.next({ down, control, intent });
    if (phase !== 'playing') navigateMenu(host, button, intent);
  };
  const unplugged$ = fromEvent<GamepadEvent>(window, 'gamepaddisconnected').pipe(
    filter(({ gamepad }) => gamepad.index === inUse && source.view.settings.autoPause !== 'off'),
    tap(() => source.send({ type: 'pause' })),
  );
  // Pads are given out as they come, so that one that leaves before its first press leaves its own place.
  const seating$ = padArrivals().pipe(tap(() => host.owner && padsIn(host.owner)));
  const unknownPads$ = padArrivals().pipe(
    mergeMap(connectedPads),
    filter((pad) => !isStandard(pad)),
    distinct(({ id }) => id),
    tap(({ id }) => {
      const message = `The gamepad "${id}" is not used, since this browser does not know its layout.`;
      source.send({ type: 'reportError', code: 'action', message });
    }),
  );
  return merge(addressedPresses$.pipe(tap(obey)), unplugged$, seating$, unknownPads$);
}
