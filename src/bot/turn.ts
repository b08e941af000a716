import type { Action } from '../engine/actions.js';
import { advance, nextDeadline } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import { LEVELS } from './levels.js';
import type { Move } from './routes.js';
import { search } from './search.js';

/** The game after the bot has thought for that long, or for as long as it can before the piece would lock. */
function afterThinking(state: GameState, thinkMs: number): GameState {
  const later = advance(state, thinkMs);
  return later.pieces === state.pieces && !later.over ? later : advance(state, nextDeadline(state)! - 1);
}

/**
 * The versus bot's play of one piece. Its moves and their game times follow from the state and the level
 * alone, so it makes no difference when, or whether, `think` is called.
 */
export class Turn {
  readonly #firstMoveAt: number;
  readonly #search: ReturnType<typeof search>;
  #moves?: Move[];

  /** `state` has a falling piece, and `level` is 1 to 5. */
  constructor(state: GameState, level: number) {
    const skill = LEVELS[level - 1]!;
    const game = afterThinking(state, skill.thinkMs);
    this.#firstMoveAt = game.timeMs;
    this.#search = search(game, skill);
  }

  /** The game time of the next move; Infinity after the hard drop. */
  get dueAt(): number {
    return this.#moves ? (this.#moves[0]?.atMs ?? Infinity) : this.#firstMoveAt;
  }

  /** Searches for about a tenth of a millisecond, and says whether there is more to do. */
  think(): boolean {
    if (this.#moves) return false;
    const slice = this.#search.next();
    if (slice.done) this.#moves = [...slice.value];
    return !slice.done;
  }

  /** The move that is due. It finishes the search first if need be. */
  take(): Action {
    while (this.think());
    return this.#moves!.shift()!.action;
  }
}
