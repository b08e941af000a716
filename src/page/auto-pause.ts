import {
  distinct,
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { during } from '../game/view.js';
import { deepActiveElement, isButton, isField } from '../input/key-owners.js';
import { tabHidden, visibility } from './media.js';
import type { Members } from './members.js';
import type { Seat } from './seat.js';
import { rootsOf } from './tree.js';

const CAPTURE = { capture: true };

/** Emits when the focus leaves a game for anything but a button. */
function focusLosses(members: Members): Observable<unknown> {
  // A game that started by itself has no focus to lose until it is given some.
  let hadFocus = members.contains(deepActiveElement());
  // Safari gives a clicked button no focus, so the press has to be remembered.
  let pressedButton = false;
  const focusedButtons$ = new Subject<Element>();

  // Focus that moves within a shadow root is not reported outside it, so each root that it visits is listened to.
  const movedAway$ = merge(members.hosts, focusedButtons$).pipe(
    mergeMap(rootsOf),
    distinct(),
    mergeMap((root) => fromEvent(root, 'focusin', CAPTURE)),
    map(deepActiveElement),
    tap((active) => {
      pressedButton = false;
      hadFocus ||= members.contains(active);
      if (active && isButton(active)) focusedButtons$.next(active);
    }),
    filter((active) => !isButton(active) && (!members.contains(active) || isField(active))),
  );
  const droppedOnNothing$ = merge(
    fromEvent(document, 'pointerdown', CAPTURE).pipe(
      tap((event) => (pressedButton = event.composedPath().some(isButton))),
      ignoreElements(),
    ),
    fromEvent<FocusEvent>(document, 'focusout', CAPTURE).pipe(
      filter(({ relatedTarget }) => !relatedTarget && !pressedButton),
    ),
  );
  return merge(movedAway$, droppedOnNothing$, fromEvent(window, 'blur')).pipe(filter(() => hadFocus));
}

/** Pauses a game when the player can no longer see or steer it. */
export function autoPause({ source, members }: Seat): Observable<unknown> {
  const mode = () => source.view.settings.autoPause;
  const outOfView$ = members.boards$.pipe(
    switchMap((boards) => visibility(...boards)),
    filter((visible) => !visible),
  );
  const interruptions = () =>
    merge(
      merge(focusLosses(members), outOfView$).pipe(filter(() => mode() === 'focus')),
      // A tab can be opened in the background.
      tabHidden().pipe(
        startWith(document.hidden),
        filter((hidden) => hidden && mode() !== 'off'),
      ),
    );
  return source.view$.pipe(
    during(({ phase }) => phase === 'playing', interruptions),
    tap(() => source.send({ type: 'pause' })),
  );
}
