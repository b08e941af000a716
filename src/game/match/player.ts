import { Subscription } from 'rxjs';
import type { GameState } from '../../engine/index.js';
import type { Replay } from '../../replay/format.js';
import { entryOf } from '../../scores/model/entry.js';
import type { Command } from '../../settings/key-bindings.js';
import { withoutCommands } from '../../settings/without-commands.js';
import { eventsBetween } from '../events.js';
import type { GameRequest } from '../requests.js';
import type { Game, Source } from '../source.js';
import type { Abilities, Result } from '../view.js';
import type { Match } from './match.js';
import type { MatchView, PlayerIndex } from './view.js';

/** One slip of a finger must not wipe out a match, and a piece that waited would keep the garbage from rising. */
const UNUSED: readonly Command[] = ['restart', 'spawn', 'spawnAuto', 'spawnManual'];

/** One player of a match, as panels see it. It has settings of its own, and passes all else on to the match. */
export class MatchPlayer implements Game {
  readonly #source: Source;
  readonly #match: Match;
  readonly #index: PlayerIndex;
  readonly #following = new Subscription();
  #isBot = false;

  constructor(source: Source, match: Match, index: PlayerIndex) {
    this.#source = source;
    this.#match = match;
    this.#index = index;
    source.run(this);
    source.show({ wantsFocus: index === 0 });
    this.#showSettings();
    this.#following.add(match.view$.subscribe((view) => this.#showMatch(view)));
    this.#following.add(match.events$.subscribe((event) => source.announce(event)));
  }

  /** The match has one card over both boards. */
  get abilities(): Abilities {
    return { steerable: !this.#isBot, hasCards: false, piecesFall: true };
  }

  /** Nobody can steer the bot's game. */
  playAs(kind: 'person' | 'bot'): void {
    this.#isBot = kind === 'bot';
    this.#source.show(this.abilities);
  }

  close(): void {
    this.#following.unsubscribe();
  }

  get replay(): Replay | null {
    return this.#match.replayOf(this.#index);
  }

  perform(request: GameRequest): void {
    const match = this.#match;
    switch (request.type) {
      case 'act':
        return this.#act(request);
      case 'start':
      case 'restart':
      case 'pause':
      case 'resume':
        return match.send({ type: request.type });
      case 'reset':
        // Enter leaves a game's result for the menu. A match's result has the rematch in that place.
        return match.send({ type: request.by && this.#source.view.phase === 'over' ? 'start' : 'reset' });
      case 'stop':
      case 'close':
        return match.send({ type: 'reset' });
      case 'remove':
        return match.send({ type: 'pause' });
      default:
        return this.#showSettings();
    }
  }

  #showSettings(): void {
    const current = this.#source.currentSettings();
    this.#source.show({
      ...current,
      settings: { ...withoutCommands(current.settings, UNUSED), topLevel: 1 },
    });
  }

  #act({ action, by, kind }: Extract<GameRequest, { type: 'act' }>): void {
    const { steerable, settings, state, countdown } = this.#source.view;
    if (!steerable || UNUSED.includes(action)) return;
    if (state && !countdown) this.#source.tally.press(state, action, kind);
    this.#match.send({ type: 'act', index: this.#index, action, guardMs: by ? settings.dropGuard : 0 });
  }

  #showMatch({ phase, states, countdown }: MatchView): void {
    const before = this.#source.view.state;
    const state = states?.[this.#index] ?? null;
    const result = phase === 'over' && state ? this.#resultOf(state) : null;
    const events =
      before && before.options === state?.options ? eventsBetween(before, state, this.#source.tally) : [];
    this.#source.show({ phase, state, countdown, result, clockMs: state?.timeMs ?? 0 });
    // A match is not a ranked game, so nothing is said of its score.
    for (const event of events) if (event.type !== 'tetris-score') this.#source.announce(event);
  }

  #resultOf(state: GameState): Result {
    const entry = entryOf(
      state,
      state.options.seed,
      this.#source.view.settings.player,
      new Date().toISOString(),
    );
    const replay = this.#match.view.result?.replays[this.#index];
    return { entry: { ...entry, replay }, reason: state.ending ?? 'stopped' };
  }
}
