import { asyncScheduler, interval, type SchedulerLike, type Subscription } from 'rxjs';

/** `asyncScheduler.now()` is the wall clock, which can jump. */
export const monotonicScheduler: SchedulerLike = {
  now: () => performance.now(),
  schedule: asyncScheduler.schedule.bind(asyncScheduler),
};

/** A game's one timer, re-armed only when its deadline changes. */
export class Ticker {
  readonly #scheduler: SchedulerLike;
  readonly #tick: () => void;
  #armed?: Subscription;
  #dueAt = Infinity;

  constructor(scheduler: SchedulerLike, tick: () => void) {
    this.#scheduler = scheduler;
    this.#tick = tick;
  }

  now(): number {
    return Math.floor(this.#scheduler.now());
  }

  /** Infinity stops it. */
  armFor(dueAt: number): void {
    if (dueAt === this.#dueAt) return;
    this.#armed?.unsubscribe();
    this.#dueAt = dueAt;
    if (dueAt === Infinity) return;
    this.#armed = interval(Math.max(1, dueAt - this.now()), this.#scheduler).subscribe(() => {
      // A timer can fire a little early. Forgetting the deadline has it armed again for the rest.
      this.#dueAt = NaN;
      this.#tick();
    });
  }
}
