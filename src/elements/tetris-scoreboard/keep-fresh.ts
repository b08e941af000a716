import {
  distinctUntilChanged,
  EMPTY,
  filter,
  ignoreElements,
  interval,
  merge,
  of,
  switchMap,
  tap,
  type Observable,
  type SchedulerLike,
} from 'rxjs';
import { tabHidden } from '../../page/media.js';
import { visibility } from '../../page/visibility.js';

const REFRESH_MS = 30_000;
/** Scrolling past again and again asks no more often than this. */
const FRESH_MS = 5000;

/** Reads a remote table again: when the tab is shown, and now and then while the panel is in view. */
export function keepFresh(panel: Element, scheduler: SchedulerLike, refresh: () => void): Observable<never> {
  let refreshedAt = scheduler.now();
  const nowIfStale$ = of(null).pipe(filter(() => scheduler.now() - refreshedAt > FRESH_MS));
  const whileInView$ = visibility(panel).pipe(
    distinctUntilChanged(),
    switchMap((visible) => (visible ? merge(nowIfStale$, interval(REFRESH_MS, scheduler)) : EMPTY)),
  );
  return merge(tabHidden().pipe(filter((hidden) => !hidden)), whileInView$).pipe(
    tap(() => {
      refreshedAt = scheduler.now();
      refresh();
    }),
    ignoreElements(),
  );
}
