import { defer, distinctUntilChanged, of, repeat, timer } from 'rxjs';
import { DAY_MS, periodAt } from './period.js';

/** A timer stands still while the device sleeps, so one long wait could miss midnight by hours. */
const LONGEST_WAIT_MS = 60_000;

/** The UTC date, such as `2027-01-31`: now, and at each midnight. */
export const today$ = defer(() => of(periodAt('day', Date.now()))).pipe(
  repeat({ delay: () => timer(Math.min(DAY_MS - (Date.now() % DAY_MS), LONGEST_WAIT_MS)) }),
  distinctUntilChanged(),
);
