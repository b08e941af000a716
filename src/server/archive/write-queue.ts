/** By then the client has given up, and will send it again. */
const LONGEST_WAIT_MS = 30_000;

/** Runs changes one at a time. When storage stalls, the backlog fails instead of growing. */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const queuedAt = performance.now();
    const result = this.#last.then(() => {
      if (performance.now() - queuedAt > LONGEST_WAIT_MS) throw new Error('Too many writes are waiting.');
      return task();
    });
    this.#last = result.catch(() => {});
    return result;
  }

  async drained(): Promise<void> {
    await this.#last;
  }
}
