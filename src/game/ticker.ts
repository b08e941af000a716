import {
  asyncScheduler,
  concat,
  defer,
  distinctUntilChanged,
  EMPTY,
  interval,
  pipe,
  switchMap,
  take,
} from 'rxjs';
import type { Observable, OperatorFunction, SchedulerLike } from 'rxjs';

/** `asyncScheduler.now()` is the wall clock, which can jump. */
export const monotonicScheduler: SchedulerLike = {
  now: () => performance.now(),
  schedule: asyncScheduler.schedule.bind(asyncScheduler),
};

/** The engine counts in whole milliseconds. */
export function wholeMs(scheduler: SchedulerLike): number {
  return Math.floor(scheduler.now());
}

/** Ticks at the latest deadline, on one timer. A deadline of Infinity stops it. */
export function tickAtDeadline(scheduler: SchedulerLike): OperatorFunction<number, unknown> {
  // A timer can fire a little early. The deadline then stays, and is waited for again.
  const ticksAt = (deadline: number): Observable<unknown> =>
    concat(
      interval(Math.max(1, deadline - wholeMs(scheduler)), scheduler).pipe(take(1)),
      defer(() => ticksAt(deadline)),
    );
  return pipe(
    distinctUntilChanged(),
    switchMap((deadline) => (deadline === Infinity ? EMPTY : ticksAt(deadline))),
  );
}
