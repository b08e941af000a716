import { MOST_MESSAGES, PATIENCE_MS } from './limits.js';
import { Refused } from './refused.js';

type Step = () => Promise<void> | void;

/** Takes one socket's messages in their order, though some must wait for a check. The others cost no promise. */
export class Steps {
  readonly #waiting: Step[] = [];
  #isBusy = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(step: Step): void {
    if (this.#waiting.length < MOST_MESSAGES) this.#push(step);
    else this.onError(new Refused('rate', `Over ${MOST_MESSAGES} messages are waiting for a check.`));
  }

  /** The last step always has a place. */
  end(step: Step): void {
    this.#push(step);
  }

  #push(step: Step): void {
    this.#waiting.push(step);
    this.#run();
  }

  #run(): void {
    while (!this.#isBusy && this.#waiting.length > 0) {
      const pending = this.#waiting.shift()!();
      if (pending) void this.#waitFor(pending);
    }
  }

  async #waitFor(pending: Promise<void>): Promise<void> {
    this.#isBusy = true;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((_, reject) => {
      const message = `The server's checks or its store gave no answer within ${PATIENCE_MS / 1000} s.`;
      timer = setTimeout(() => reject(new Refused('unavailable', message)), PATIENCE_MS).unref();
    });
    await Promise.race([pending, late]).catch(this.onError);
    clearTimeout(timer);
    this.#isBusy = false;
    this.#run();
  }
}
