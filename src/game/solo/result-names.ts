import { cleanName, type ScoreEntry } from '../../scores/model/entry.js';
import { isSamePlayer } from '../../scores/model/players.js';
import { pagePlayer } from '../../settings/settings.js';
import { hasResult } from '../results/recording.js';
import type { Source } from '../source.js';

/** Names results: by what is typed in a result's own field, and by the page. */
export class ResultNames {
  readonly #source: Source;
  /** Whether the draft names the next game too. It is settled at the first letter. */
  #namesNextGame = false;

  constructor(source: Source) {
    this.#source = source;
  }

  type(entry: ScoreEntry, typed: string): void {
    const { view, configuration } = this.#source;
    if (pagePlayer(view.settings)) return;
    if (view.draft?.id !== entry.id) {
      this.save();
      const { player, remember } = view.upcoming;
      this.#namesNextGame = remember && (!player || isSamePlayer(player, entry.name));
    }
    const name = cleanName(typed);
    if (this.#namesNextGame) configuration.prefer({ player: name });
    this.#source.show({ draft: { ...entry, name } });
  }

  /** Sends what has been typed, if anything. */
  save(): void {
    const { draft } = this.#source.view;
    if (draft) this.give(draft, draft.name);
  }

  give(entry: ScoreEntry, name: string): void {
    const { result, state, settings } = this.#source.view;
    const isOnShow = result?.entry.id === entry.id;
    if (!isOnShow || (state && hasResult(state, settings))) this.#source.ledger.rename(entry, name);
    this.#source.show({
      draft: null,
      result: isOnShow ? { ...result, entry: { ...result.entry, name } } : result,
    });
  }
}
