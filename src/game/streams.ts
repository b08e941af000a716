import { Observable, Subject, Subscription, type TeardownLogic } from 'rxjs';

// The few operators that the widget needs, for streams that never end. RxJS's own would cost a page over 2 kB.

export function sameFields<Value extends object>(a: Value, b: Value): boolean {
  for (const field in a) if (a[field] !== b[field]) return false;
  return true;
}

/** A part of each value, whenever that part changes. */
export function select<From, Value>(
  source$: Observable<From>,
  pick: (from: From) => Value,
  same: (a: Value, b: Value) => boolean = Object.is,
): Observable<Value> {
  return new Observable((subscriber) => {
    let last: [Value] | undefined;
    return source$.subscribe((from) => {
      const value = pick(from);
      if (last && same(last[0], value)) return;
      last = [value];
      subscriber.next(value);
    });
  });
}

/** Runs `start` for each value, and ends what it began for the value before. */
export function forLatest<Value>(
  source$: Observable<Value>,
  start: (value: Value, running: Subscription) => TeardownLogic,
): Subscription {
  let running = new Subscription();
  const subscription = source$.subscribe((value) => {
    running.unsubscribe();
    const now = (running = new Subscription());
    now.add(start(value, now));
  });
  subscription.add(() => running.unsubscribe());
  return subscription;
}

/** Runs something for as long as a condition holds. */
export function during<Value>(
  source$: Observable<Value>,
  holds: (value: Value) => boolean,
  start: (running: Subscription) => TeardownLogic,
): Subscription {
  return forLatest(select(source$, holds), (on, running) => (on ? start(running) : undefined));
}

/** One subscription for all subscribers, with the latest value replayed. */
export function shareLatest<Value>(source$: Observable<Value>): Observable<Value> {
  const values$ = new Subject<Value>();
  let latest: Value | undefined;
  let source: Subscription | undefined;
  return new Observable((subscriber) => {
    const first = !values$.observed;
    const own = values$.subscribe((value) => subscriber.next(value));
    if (first) source = source$.subscribe((value) => values$.next((latest = value)));
    else if (latest) subscriber.next(latest);
    return () => {
      own.unsubscribe();
      if (!values$.observed) source?.unsubscribe();
    };
  });
}
