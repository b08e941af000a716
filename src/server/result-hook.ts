import type { Placement, Score } from './archive/archive.js';
import { causeOf } from './refusal.js';
import type { Settings } from './settings.js';

/** A game is sent again within minutes, to name it or after a lost answer. */
const MOST_REMEMBERED = 10_000;

/** Calls the site's `onResult` once for each new or longer result. */
export class ResultHook {
  /** The latest results, since the store cannot say that it has seen one that it did not keep. */
  readonly #told = new Set<string>();

  constructor(private readonly settings: Pick<Settings, 'onResult' | 'log'>) {}

  tell(
    { replay, identity = null, fingerprint }: Score,
    { entry, rank, replaced }: Placement,
    over: boolean,
  ): void {
    const { onResult, log } = this.settings;
    if (!onResult) return;
    const result = `${fingerprint} ${replay.timeMs}`;
    const isKnown = replaced
      ? replaced.inputs === replay.inputs && replaced.timeMs === replay.timeMs
      : this.#told.has(result);
    if (isKnown) return;
    this.#told.add(result);
    if (this.#told.size > MOST_REMEMBERED) this.#told.delete(this.#told.values().next().value!);

    const call = async () => onResult({ entry: { ...entry }, identity, rank, over });
    call().catch((error: unknown) => log(`onResult failed for the entry ${entry.id}: ${causeOf(error)}`));
  }
}
