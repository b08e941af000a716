import type { Action } from '../engine/actions.js';
import { readOptions, type Options } from '../engine/options.js';
import { encodeInput, type Replay } from './format.js';

/** Appending to a string costs some 30 bytes an input until it is read, so inputs are joined in batches. */
const BATCH = 256;

export class ReplayRecorder {
  readonly #options: Options;
  #joined = '';
  #batch: string[] = [];
  #count = 0;
  #lastMs = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  add(timeMs: number, action: Action): void {
    this.#batch.push(encodeInput(timeMs - this.#lastMs, action));
    this.#lastMs = timeMs;
    if (++this.#count % BATCH === 0) this.#joined += this.#batch.splice(0).join('');
  }

  until(timeMs: number): Replay {
    const { rules } = this.#options;
    const usual = readOptions({ rules });
    const changed = Object.entries(this.#options).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name as keyof Options]),
    );
    return {
      version: 1,
      options: { rules, ...Object.fromEntries(changed) },
      inputs: this.#joined + this.#batch.join(''),
      count: this.#count,
      timeMs,
    };
  }
}
