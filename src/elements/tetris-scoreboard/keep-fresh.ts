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
import { range, word, type Reader } from '../../settings/readers.js';

const SECONDS = range(2, 86_400, undefined, false);

/** Seconds between reads, also written as `5s`. */
export const REFRESH: Reader<number> = {
  allowed: 'a number of seconds from 2 to 86400',
  read: (given) => (word(given).endsWith('ms') ? undefined : SECONDS.read(word(given).replace(/s$/, ''))),
};

const USUAL_SECONDS = 30;
/** Scrolling past again and again asks no more often than this. */
const FRESH_MS = 5000;

/** Reads a remote table again: when the tab is shown, and now and then while the panel is in view. */
export function keepFresh(
  panel: Element,
  scheduler: SchedulerLike,
  refresh: () => void,
  seconds = USUAL_SECONDS,
): Observable<never> {
  let refreshedAt = scheduler.now();
  const nowIfStale$ = of(null).pipe(filter(() => scheduler.now() - refreshedAt > FRESH_MS));
  const whileInView$ = visibility(panel).pipe(
    distinctUntilChanged(),
    switchMap((visible) => (visible ? merge(nowIfStale$, interval(seconds * 1000, scheduler)) : EMPTY)),
  );
  return merge(tabHidden().pipe(filter((hidden) => !hidden)), whileInView$).pipe(
    tap(() => {
      refreshedAt = scheduler.now();
      refresh();
    }),
    ignoreElements(),
  );
}
