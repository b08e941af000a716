import { distinctUntilChanged, EMPTY, filter, map, merge, scan, share, switchMap, timer } from 'rxjs';
import type { Observable, OperatorFunction, SchedulerLike } from 'rxjs';
import type { Settings } from '../settings/settings.js';
import type { Intent, Press } from './press.js';

type Down = Press & { down: true };

export interface RepeatOptions {
  timing(): Pick<Settings, 'das' | 'arr' | 'softDrop'>;
  /** Emits on subscribing, and whenever the piece moves or another enters. */
  readonly pieceChanges$: Observable<unknown>;
  readonly scheduler: SchedulerLike;
}

/** Within a group only the latest press repeats. A soft drop repeats beside a shift. */
const GROUPS: Intent[][] = [['left', 'right'], ['softDrop']];

function heldAfter(held: Down[], press: Press): Down[] {
  const others = held.filter(({ control }) => press.control !== undefined && control !== press.control);
  return press.down ? [...others, press] : others;
}

function repeatsOf(intent: Intent, { timing, pieceChanges$, scheduler }: RepeatOptions): Observable<Intent> {
  const { das, arr, softDrop } = timing();
  // A soft drop with a speed of its own needs no delay.
  const ownSpeed = intent === 'softDrop' ? softDrop : null;
  const [delay, period] = [ownSpeed ?? das, ownSpeed ?? arr];
  // Without a period each move brings on the next, so the piece goes as far as it can.
  const beats$ = period
    ? timer(delay, period, scheduler)
    : timer(delay, scheduler).pipe(switchMap(() => pieceChanges$));
  return beats$.pipe(map(() => intent));
}

/** Each press as its intent, and a held shift or soft drop again and again until it is let go. */
export function autoRepeat(options: RepeatOptions): OperatorFunction<Press, Intent> {
  return (source$) => {
    const presses$ = source$.pipe(share());
    const repeats = GROUPS.map((group) =>
      presses$.pipe(
        filter((press) => !press.down || group.includes(press.intent)),
        scan(heldAfter, []),
        map((held) => held.at(-1)),
        distinctUntilChanged(),
        switchMap((latest) => (latest ? repeatsOf(latest.intent, options) : EMPTY)),
      ),
    );
    const firsts$ = presses$.pipe(
      filter((press) => press.down),
      map(({ intent }) => intent),
    );
    return merge(...repeats, firsts$);
  };
}
