import { Subscription } from 'rxjs';

/** An RxJS scheduler whose time moves only when told to, and whose timers can be late. */
export class VirtualTime {
  #now = 5000;
  #dueAt = new Map();

  now() {
    return this.#now;
  }

  get timers() {
    return this.#dueAt.size;
  }

  schedule(work, delay = 0, state = undefined) {
    const action = new Subscription(() => this.#dueAt.delete(action));
    action.schedule = (next, ms = 0) => {
      if (!action.closed) this.#dueAt.set(action, this.#now + ms);
      action.run = () => work.call(action, next);
      return action;
    };
    return action.schedule(state, delay);
  }

  /** Time passes, and every timer fires when it is due. */
  pass(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [action, dueAt] = [...this.#dueAt].sort((a, b) => a[1] - b[1])[0] ?? [];
      if (!action || dueAt > end) break;
      this.#dueAt.delete(action);
      this.#now = Math.max(this.#now, dueAt);
      action.run();
    }
    this.#now = end;
  }

  /** Time passes and no timer fires, as on a busy or sleeping machine. */
  stall(ms) {
    this.#now += ms;
  }
}
