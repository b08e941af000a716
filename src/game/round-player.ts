import type { GameState } from '../engine/index.js';
import type { Options } from '../engine/options.js';
import type { Replay } from '../replay/format.js';
import { entryOf } from '../scores/model/entry.js';
import type { Command } from '../settings/key-bindings.js';
import { withoutCommands } from '../settings/without-commands.js';
import { eventsBetween } from './events.js';
import type { GameRequest } from './requests.js';
import type { Game, Source } from './source.js';
import type { Abilities, Result, View } from './view.js';

/** One slip of a finger must not wipe out a match, and a piece that waited would keep the garbage from rising. */
const UNUSED: readonly Command[] = ['restart', 'spawn', 'spawnAuto', 'spawnManual'];

/** One player's game in a match or a room, as panels see it. It has settings of its own, and is played elsewhere. */
export abstract class RoundPlayer implements Game {
  protected readonly source: Source;
  readonly #unused: readonly Command[];

  constructor(source: Source, alsoUnused: readonly Command[] = []) {
    this.source = source;
    this.#unused = [...UNUSED, ...alsoUnused];
  }

  abstract readonly abilities: Abilities;
  abstract readonly replay: Replay | null;
  abstract perform(request: GameRequest): void;

  protected showSettings(options?: Options): void {
    const current = this.source.currentSettings(options);
    this.source.show({
      ...current,
      settings: { ...withoutCommands(current.settings, this.#unused), topLevel: 1 },
    });
  }

  /** Counts the press, and gives the move to pass on, if it is one of this game's. */
  protected moveFor({ action, by, kind }: Extract<GameRequest, { type: 'act' }>) {
    const { steerable, settings, state, countdown } = this.source.view;
    if (!steerable || this.#unused.includes(action)) return;
    if (state && !countdown) this.source.tally.press(state, action, kind);
    return { type: 'act', action, guardMs: by ? settings.dropGuard : 0 } as const;
  }

  protected showGame({ phase, state, countdown }: Pick<View, 'phase' | 'state' | 'countdown'>): void {
    const { source } = this;
    const before = source.view.state;
    const result = phase === 'over' && state ? this.#resultOf(state) : null;
    const events =
      before && before.options === state?.options ? eventsBetween(before, state, source.tally) : [];
    source.show({ phase, state, countdown, result, clockMs: source.view.goal.clockMs(state?.timeMs ?? 0) });
    // A round is not a ranked game, so nothing is said of its score.
    for (const event of events) if (event.type !== 'tetris-score') source.announce(event);
  }

  #resultOf(state: GameState): Result {
    const entry = entryOf(
      state,
      state.options.seed,
      this.source.view.settings.player,
      new Date().toISOString(),
    );
    return { entry: { ...entry, replay: this.replay ?? undefined }, reason: state.ending ?? 'stopped' };
  }
}
