import type { SchedulerLike } from 'rxjs';

/** More than two clocks drift apart. */
const DRIFT = 0.001;

/**
 * The room's time on this device. An entry arrives after its time, so the one that came quickest gives a reading
 * that is never ahead. Until a quicker one comes, that reading is trusted a little less each second.
 */
export class RoomClock {
  readonly #scheduler: SchedulerLike;
  #offsetMs = -Infinity;
  #heardAt = 0;

  constructor(scheduler: SchedulerLike) {
    this.#scheduler = scheduler;
  }

  hear(roomTime: number): void {
    const now = this.#scheduler.now();
    this.#offsetMs = Math.max(roomTime - now, this.#offsetMs - (now - this.#heardAt) * DRIFT);
    this.#heardAt = now;
  }

  /** For when the server finds this clock ahead after all. */
  forget(): void {
    this.#offsetMs = -Infinity;
  }

  get now(): number {
    return Math.floor(this.#scheduler.now() + this.#offsetMs);
  }
}
