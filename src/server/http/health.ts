import type { Archive } from '../archive/archive.js';
import { Refusal } from '../refusal.js';

/**
 * Tells whether writes work by trying one. Remembering the last failure would not do: a load balancer sends
 * an unhealthy server nothing, so no write would ever succeed again.
 */
export class Health {
  /** A nearly full disk may still take a small file, so the trial is as large as the write that failed. */
  #failedBytes = 0;
  #trial?: Promise<void>;

  watch<Result>(write: Promise<Result>, bytes: number): Promise<Result> {
    return write.catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.#failedBytes = bytes;
      throw error;
    });
  }

  /** Checks that come at once share a trial. */
  check(archive: Archive): Promise<void> {
    return (this.#trial ??= archive
      .probe(this.#failedBytes)
      .then(() => void (this.#failedBytes = 0))
      .finally(() => (this.#trial = undefined)));
  }
}
