/** Runs commands one at a time, so that a listener may give a command while another is still announcing. */
export class CommandQueue {
  readonly #waiting: (() => void)[] = [];
  #busy = false;

  run(command: () => void): void {
    this.#waiting.push(command);
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.#waiting.length) this.#waiting.shift()!();
    } finally {
      this.#busy = false;
    }
  }
}
