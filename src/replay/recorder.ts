import type { Input } from '../engine/actions.js';
import { parseGoal } from '../engine/goal.js';
import { FULL_SIZE_ROWS, readOptions, type Options } from '../engine/options.js';
import { COLUMNS } from '../engine/shapes.js';
import { encodeInput, type Replay } from './format.js';

/** Appending to a string costs some 30 bytes an input until it is read, so inputs are joined in batches. */
const BATCH = 256;

/** The oldest version that holds the game, so that older pages and servers play all that they can. */
function versionFor({ columns, rows, goal, versus, practice }: Options): Replay['version'] {
  if (practice) return 3;
  return columns !== COLUMNS || rows < FULL_SIZE_ROWS || versus ? 2 : parseGoal(goal).since;
}

export class ReplayRecorder {
  readonly #options: Options;
  #joined = '';
  #batch: string[] = [];
  #count = 0;
  #lastMs = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  get count(): number {
    return this.#count;
  }

  add(timeMs: number, input: Input): void {
    this.#batch.push(encodeInput(timeMs - this.#lastMs, input));
    this.#lastMs = timeMs;
    if (++this.#count % BATCH === 0) this.#join();
  }

  /** A copy that records on by itself. The two share the text so far, so a long game makes it no dearer. */
  fork(): ReplayRecorder {
    this.#join();
    const fork = new ReplayRecorder(this.#options);
    fork.#joined = this.#joined;
    fork.#count = this.#count;
    fork.#lastMs = this.#lastMs;
    return fork;
  }

  until(timeMs: number): Replay {
    const { rules } = this.#options;
    const usual = readOptions({ rules });
    const changed = Object.entries(this.#options).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name as keyof Options]),
    );
    return {
      version: versionFor(this.#options),
      options: { rules, ...Object.fromEntries(changed) },
      inputs: this.#joined + this.#batch.join(''),
      count: this.#count,
      timeMs,
    };
  }

  #join(): void {
    this.#joined += this.#batch.splice(0).join('');
  }
}
