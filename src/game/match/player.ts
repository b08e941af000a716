import { Subscription } from 'rxjs';
import type { Replay } from '../../replay/format.js';
import type { GameRequest } from '../requests.js';
import { RoundPlayer } from '../round-player.js';
import type { Source } from '../source.js';
import type { Abilities } from '../view.js';
import type { Match } from './match.js';
import type { PlayerIndex } from './view.js';

/** One player of a match. It passes all but its settings on to the match. */
export class MatchPlayer extends RoundPlayer {
  readonly #match: Match;
  readonly #index: PlayerIndex;
  readonly #following = new Subscription();
  #isBot = false;

  constructor(source: Source, match: Match, index: PlayerIndex) {
    super(source);
    this.#match = match;
    this.#index = index;
    source.run(this);
    source.show({ wantsFocus: index === 0 });
    this.showSettings();
    this.#following.add(
      match.view$.subscribe(({ phase, states, countdown }) =>
        this.showGame({ phase, state: states?.[index] ?? null, countdown }),
      ),
    );
    this.#following.add(match.events$.subscribe((event) => source.announce(event)));
  }

  /** The match has one card over both boards. */
  get abilities(): Abilities {
    return { steerable: !this.#isBot, hasCards: false, piecesFall: true };
  }

  /** Nobody can steer the bot's game. */
  playAs(kind: 'person' | 'bot'): void {
    this.#isBot = kind === 'bot';
    this.source.show(this.abilities);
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
      case 'act': {
        const move = this.moveFor(request);
        return move && match.send({ ...move, index: this.#index });
      }
      case 'start':
      case 'restart':
      case 'pause':
      case 'resume':
        return match.send({ type: request.type });
      case 'reset':
        // Enter leaves a game's result for the menu. A match's result has the rematch in that place.
        return match.send({ type: request.by && this.source.view.phase === 'over' ? 'start' : 'reset' });
      case 'stop':
      case 'close':
        return match.send({ type: 'reset' });
      case 'remove':
        return match.send({ type: 'pause' });
      default:
        return this.showSettings();
    }
  }
}
