import { Subscription } from 'rxjs';
import { forLatest } from '../game/streams.js';
import { deepActiveElement, isButton, isField } from '../input/key-owners.js';
import { listen, visibility } from './listen.js';
import { rootsOf, type Root } from './tree.js';
import type { Wiring } from './wiring.js';

/** For as long as a game is playing: pauses it when the player can no longer see or steer it. */
export function autoPause(wiring: Wiring): Subscription {
  const { service } = wiring;
  const watching = new Subscription();
  const pauseForFocus = () => service.settings.autoPause === 'focus' && service.pause();
  // A game that started by itself has no focus to lose until it is given some.
  let hadFocus = wiring.contains(deepActiveElement());
  // Safari gives a clicked button no focus, so the press has to be remembered.
  let pressedButton = false;

  const roots = new Set<Root>();
  // Focus that moves within a shadow root is not reported outside it.
  const listenAround = (element: Element) => {
    for (const root of rootsOf(element)) {
      if (!roots.has(root)) watching.add(listen(root, 'focusin', focusArrived, true));
      roots.add(root);
    }
  };
  const focusArrived = () => {
    const active = deepActiveElement();
    const inside = wiring.contains(active);
    pressedButton = false;
    hadFocus ||= inside;
    if (isButton(active)) listenAround(active!);
    else if (hadFocus && (!inside || isField(active))) pauseForFocus();
  };
  const pauseIfHidden = () => document.hidden && service.settings.autoPause !== 'off' && service.pause();
  const focusLeft = ({ relatedTarget }: FocusEvent) =>
    hadFocus && !relatedTarget && !pressedButton && pauseForFocus();

  wiring.members.forEach(listenAround);
  watching.add(listen(document, 'focusout', focusLeft, true));
  watching.add(listen(window, 'blur', () => hadFocus && pauseForFocus()));
  watching.add(
    listen(document, 'pointerdown', (event) => (pressedButton = event.composedPath().some(isButton)), true),
  );
  watching.add(listen(document, 'visibilitychange', pauseIfHidden));
  watching.add(
    forLatest(wiring.boards$, (boards) =>
      visibility(...boards).subscribe((visible) => visible || pauseForFocus()),
    ),
  );
  // A tab can be opened in the background.
  pauseIfHidden();
  return watching;
}
