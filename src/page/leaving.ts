import {
  defer,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  tap,
  type Observable,
} from 'rxjs';
import { during } from '../game/view.js';
import { tabHidden } from './media.js';
import type { Seat } from './seat.js';

/** A phone may end a hidden tab without `pagehide`, so being hidden counts as leaving too. */
export function leavings(): Observable<unknown> {
  return merge(fromEvent(window, 'pagehide'), tabHidden().pipe(filter(Boolean)));
}

export function recordOnLeaving({ source }: Seat): Observable<unknown> {
  return leavings().pipe(
    map(() => source.view),
    map(({ running, state, settings, result }) =>
      [running?.id, state?.score, settings.player, result?.entry.id, result?.entry.name].join(),
    ),
    // A closing page is hidden first, and one request is enough.
    distinctUntilChanged(),
    tap(() => source.send({ type: 'recordSoFar' })),
  );
}

export function pauseWhenHidden({ source }: Seat, { document }: Window): Observable<unknown> {
  // A tab can be opened in the background.
  const hidden$ = defer(() => tabHidden(document).pipe(startWith(document.hidden)));
  return source.view$.pipe(
    during(
      ({ phase }) => phase === 'playing',
      () => hidden$,
    ),
    filter((hidden) => hidden && source.view.settings.autoPause !== 'off'),
    tap(() => source.send({ type: 'pause' })),
  );
}
