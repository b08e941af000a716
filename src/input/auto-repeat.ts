import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  pairwise,
  scan,
  share,
  startWith,
  switchMap,
  timer,
} from 'rxjs';
import type { Observable, OperatorFunction, SchedulerLike } from 'rxjs';
import type { Settings } from '../settings/settings.js';
import type { Intent, Move, Press } from './press.js';

interface Held {
  readonly control: string;
  readonly intent: Intent;
  readonly since: number;
}

export interface RepeatOptions {
  timing(): Pick<Settings, 'das' | 'arr' | 'softDrop'>;
  /** Whether moves count now. A direction that is held meanwhile charges, and moves as soon as they do. */
  readonly active$: Observable<boolean>;
  /** Emits on subscribing, and whenever the piece moves or another enters. */
  readonly pieceChanges$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

/** Within a group only the latest press repeats. A soft drop repeats beside a shift. */
const GROUPS: Intent[][] = [['left', 'right'], ['softDrop']];

export const isDirection = (intent: Intent) => GROUPS.some((group) => group.includes(intent));

function heldAfter(held: Held[], press: Press, now: number): Held[] {
  const others = held.filter(({ control }) => press.control !== undefined && control !== press.control);
  return press.down ? [...others, { ...press, since: now }] : others;
}

function repeatsOf(
  { intent, since }: Held,
  { timing, pieceChanges$, scheduler }: RepeatOptions,
): Observable<unknown> {
  const { das, arr, softDrop } = timing();
  // A soft drop with a speed of its own needs no delay.
  const ownSpeed = intent === 'softDrop' ? softDrop : null;
  const period = ownSpeed ?? arr;
  const unchargedMs = since + (ownSpeed ?? das) - scheduler.now();
  const delay = unchargedMs > 0 ? unchargedMs : period;
  // Without a period each move brings on the next, so the piece goes as far as it can.
  return period
    ? timer(delay, period, scheduler)
    : timer(delay, scheduler).pipe(switchMap(() => pieceChanges$));
}

/** Each press, and a held shift or soft drop again and again until it is let go. */
export function autoRepeat(options: RepeatOptions): OperatorFunction<Press, Move> {
  return (source$) => {
    const presses$ = source$.pipe(share());
    const repeats = GROUPS.map((group) => {
      const latest$ = presses$.pipe(
        filter((press) => !press.down || group.includes(press.intent)),
        scan((held: Held[], press) => heldAfter(held, press, options.scheduler.now()), []),
        map((held) => held.at(-1)),
        startWith(undefined),
        distinctUntilChanged(),
      );
      return combineLatest([options.active$, latest$]).pipe(
        pairwise(),
        switchMap(([[wasActive], [active, held]]) => {
          if (!active || !held) return EMPTY;
          const beats$ = wasActive
            ? repeatsOf(held, options)
            : repeatsOf(held, options).pipe(startWith(null));
          return beats$.pipe(map((): Move => ({ intent: held.intent, isRepeat: true })));
        }),
      );
    });
    return merge(...repeats, presses$.pipe(filter((press) => press.down)));
  };
}
