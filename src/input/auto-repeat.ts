import { interval, Subscription } from 'rxjs';
import type { Action } from '../engine/index.js';
import type { GameService } from '../game/game-service.js';

/** Repeats the last pressed of a group of held actions, and goes back to the one before when it is let go. */
export class AutoRepeat {
  readonly #service: GameService;
  readonly #held = new Map<string, Action>();
  #repeating = new Subscription();

  constructor(service: GameService) {
    this.#service = service;
  }

  /** `source` names the key, finger or button, so that two can hold the same action. */
  press(source: string, action: Action): void {
    this.#held.delete(source);
    this.#held.set(source, action);
    this.#restart();
    this.#service.act(action);
  }

  release(source: string): void {
    const wasLast = [...this.#held.keys()].at(-1) === source;
    this.#held.delete(source);
    if (wasLast) this.#restart();
  }

  releaseAll(): void {
    this.#held.clear();
    this.#restart();
  }

  #restart(): void {
    this.#repeating.unsubscribe();
    const repeating = (this.#repeating = new Subscription());
    const action = [...this.#held.values()].at(-1);
    if (!action) return;
    const service = this.#service;
    const { das, arr, softDrop } = service.settings;
    // A soft drop with a speed of its own needs no delay.
    const ownSpeed = action === 'softDrop' ? softDrop : null;
    const period = ownSpeed ?? arr;
    const delay = interval(ownSpeed ?? das, service.scheduler).subscribe(() => {
      delay.unsubscribe();
      if (period === 0) return this.#slide(action, repeating);
      repeating.add(interval(period, service.scheduler).subscribe(() => service.act(action)));
      service.act(action);
    });
    repeating.add(delay);
  }

  /** Acts whenever the piece changes. Each move is such a change, so the piece goes as far as it can. */
  #slide(action: Action, repeating: Subscription): void {
    let last: unknown;
    const sliding = this.#service.state$.subscribe((state) => {
      if (state?.piece === last || repeating.closed) return;
      last = state?.piece;
      this.#service.act(action);
    });
    repeating.add(sliding);
  }
}
