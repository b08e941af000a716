import {
  EMPTY,
  exhaustMap,
  filter,
  finalize,
  fromEvent,
  merge,
  skip,
  switchMap,
  takeUntil,
  takeWhile,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import { select } from '../../game/view.js';
import { keepFromPage } from '../../input/keyboard.js';
import type { GameHost } from '../game-host.js';
import { ancestorsOf } from '../tree.js';
import { fillScreen } from './fill-screen.js';

const DOUBLE_CLICK_MS = 500;

/** The game's own tag, or its board where that stands elsewhere. */
function elementToFill({ owner, members }: GameHost): HTMLElement | undefined {
  const [board] = members.boards;
  return !board || ancestorsOf(board).includes(owner!) ? owner : board;
}

/** Esc outside play, unless it closes something inside the element. */
function escapes({ source }: GameHost, element: Element, window: Window): Observable<unknown> {
  const isInDialog = (event: Event) =>
    (event.composedPath() as Node[]).some(
      (node) => node.nodeName === 'DIALOG' && ancestorsOf(node).includes(element),
    );
  return fromEvent<KeyboardEvent>(window, 'keydown').pipe(
    filter(({ code, repeat, isComposing }) => code === 'Escape' && !repeat && !isComposing),
    filter((event) => source.view.phase !== 'playing' && !event.defaultPrevented && !isInDialog(event)),
    // A dialog of the page's around the game stays open.
    tap((event) => event.preventDefault()),
  );
}

/** The first click has moved everything, so the second would land on something else. */
function dropSecondClick(window: Window): Observable<unknown> {
  return merge(
    ...['mousedown', 'click'].map((type) => fromEvent<MouseEvent>(window, type, { capture: true })),
  ).pipe(
    takeWhile(({ detail }) => detail > 1),
    takeUntil(timer(DOUBLE_CLICK_MS)),
    tap(keepFromPage),
  );
}

/** One stay in full screen. */
function stay(host: GameHost, element: HTMLElement, window: Window): Observable<unknown> {
  const { source, fullscreen$, fullscreenToggles$ } = host;
  const switchedOff$ = source.view$.pipe(
    select(({ settings }) => settings.fullscreen),
    skip(1),
    filter((isOn) => !isOn),
  );
  const closed$ = source.view$.pipe(filter(({ phase }) => phase === 'closed'));
  // An animation sets a property without leaving a `style` attribute.
  const { width } = getComputedStyle(element);
  const widthInPage = element.animate({ '--_page-width': [width, width] }, { fill: 'forwards' });
  return fillScreen(element).pipe(
    tap({
      next: () => fullscreen$.next(element),
      // The browser keeps its own Esc from the page.
      complete: () => source.send({ type: 'pause' }),
    }),
    takeUntil(merge(fullscreenToggles$, switchedOff$, closed$, escapes(host, element, window))),
    finalize(() => {
      fullscreen$.next(null);
      widthInPage.cancel();
    }),
  );
}

/** Takes the game into full screen and out again, at the press of any of its buttons. */
export function obeyFullscreen(host: GameHost, window: Window): Observable<unknown> {
  const { members, fullscreenToggles$ } = host;
  return merge(
    fullscreenToggles$.pipe(
      // Space and Enter are for the game, and must not press the button again.
      tap(() => members.boards[0]?.focus({ preventScroll: true })),
      switchMap(() => dropSecondClick(window)),
    ),
    fullscreenToggles$.pipe(
      exhaustMap(() => {
        const element = elementToFill(host);
        return element ? stay(host, element, window) : EMPTY;
      }),
    ),
  );
}
