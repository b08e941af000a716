import {
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  switchMap,
  takeWhile,
  tap,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { gestureMoves } from '../../input/gestures.js';
import { isButton, isField } from '../../input/key-owners.js';
import type { Move } from '../../input/press.js';
import type { GameHost } from '../game-host.js';

/** The moves that touches on a board make. Cells are measured on its `well` part, or else on the whole board. */
function swipesOn(board: HTMLElement, source: GameSource): Observable<Move> {
  return fromEvent<PointerEvent>(board, 'pointerdown').pipe(
    filter(({ pointerType }) => pointerType !== 'mouse' && source.view.phase === 'playing'),
    // The page can put its own controls over the well.
    filter((down) => !down.composedPath().some((node) => isButton(node) || isField(node))),
    mergeMap((down) => {
      const well = board.shadowRoot?.querySelector('[part~=well]') ?? board;
      const piecesAtStart = source.view.state?.pieces;
      // A gesture is for the piece that it began on.
      return gestureMoves(
        down,
        board,
        well.getBoundingClientRect().width / source.view.settings.columns,
      ).pipe(
        takeWhile(() => source.view.state?.pieces === piecesAtStart),
        map((intent, index) => ({
          intent,
          isRepeat: index > 0,
          isDrag: intent === 'left' || intent === 'right',
        })),
      );
    }),
  );
}

/** Chromium takes a fast touch for a fling even where nothing scrolls, and spends the next tap on stopping it. */
export function preventFlings({ members }: GameHost): Observable<never> {
  const isOnWell = ({ target, currentTarget }: Event) => target === currentTarget;
  return members.boards$.pipe(
    switchMap((boards) => merge(...boards.map((board) => fromEvent(board, 'touchmove', { passive: false })))),
    tap((event) => event.cancelable && isOnWell(event) && event.preventDefault()),
    ignoreElements(),
  );
}

export function obeySwipes({ source, members, presses$ }: GameHost): Observable<unknown> {
  return members.boards$.pipe(
    switchMap((boards) => merge(...boards.map((board) => swipesOn(board, source)))),
    tap((move) => {
      presses$.next({ down: true, control: 'swipe', ...move });
      presses$.next({ down: false, control: 'swipe' });
    }),
  );
}
