import {
  distinctUntilChanged,
  EMPTY,
  filter,
  interval,
  merge,
  of,
  switchMap,
  tap,
  type Observable,
  type SchedulerLike,
} from 'rxjs';
import { tabHidden, visibility } from '../../page/media.js';

const REFRESH_MS = 30_000;
/** Scrolling past again and again asks no more often than this. */
const FRESH_MS = 5000;

/** When to read a remote table again: when the tab is shown, and now and then while the panel is in view. */
export function refreshTimes(panel: Element, scheduler: SchedulerLike): Observable<unknown> {
  let refreshedAt = scheduler.now();
  const nowIfStale$ = of(null).pipe(filter(() => scheduler.now() - refreshedAt > FRESH_MS));
  const whileInView$ = visibility(panel).pipe(
    distinctUntilChanged(),
    switchMap((visible) => (visible ? merge(nowIfStale$, interval(REFRESH_MS, scheduler)) : EMPTY)),
  );
  return merge(tabHidden().pipe(filter((hidden) => !hidden)), whileInView$).pipe(
    tap(() => (refreshedAt = scheduler.now())),
  );
}
