/** By then the client has given up, and will send it again. */
const LONGEST_WAIT_MS = 30_000;

/** Runs changes one at a time. When storage stalls, the backlog fails instead of growing. */
export class WriteQueue {
  #last: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.#isClosed) return Promise.reject(new Error('The server is stopping.'));
    const queuedAt = performance.now();
    const result = this.#last.then(() => {
      if (performance.now() - queuedAt > LONGEST_WAIT_MS) throw new Error('Too many writes are waiting.');
      return task();
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /** Takes no more tasks, and waits for those that it has. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#last;
  }
}
