import type { Observable, SchedulerLike } from 'rxjs';
import { parseGoal } from '../engine/goal.js';
import type { Options } from '../engine/options.js';
import { warn } from '../platform/errors.js';
import type { Replay } from '../replay/format.js';
import type { History } from '../replay/history.js';
import { Configuration } from '../settings/configuration.js';
import type { ErrorCode, GameEvent } from './events.js';
import { HeldRequests } from './held-requests.js';
import { Tally } from './presses/tally.js';
import type { GameRequest } from './requests.js';
import { Ledger } from './results/ledger.js';
import { ViewStore } from './view-store.js';
import { menuView, type Abilities, type View } from './view.js';

/** What panels watch. They hold no state of the game: they send a request, and draw the view that follows. */
export interface GameSource {
  readonly view: View;
  /** Gives the present view on subscribing. */
  readonly view$: Observable<View>;
  /** Each event comes after the view that it tells of. */
  readonly events$: Observable<GameEvent>;
  readonly ledger: Ledger;
  readonly tally: Tally;
  readonly scheduler: SchedulerLike;
  /** A request that means nothing to this kind of game, or in this phase, is ignored. */
  send(request: GameRequest): void;
  /** No game begins until the function that it gives is called. */
  holdStart(): () => void;
}

/** A kind of game: solo play, a playback, a puzzle, or one player of a match. It shows itself in its source. */
export interface Game {
  readonly abilities: Abilities;
  /** The game so far, or else the last one, where it records one. */
  readonly replay?: Replay | null;
  readonly history?: History;
  /** Called with one request at a time. `configure` and `prefer` have changed the configuration by then. */
  perform(request: GameRequest): void;
  /** Asked when a request is sent, which may be before its turn. */
  ignores?(request: GameRequest): boolean;
  /** Another game takes its place. */
  close?(): void;
}

/** One service's view, events and settings. They outlast any game that runs in it. */
export class Source extends ViewStore<View> implements GameSource {
  readonly ledger = new Ledger(this, (event) => this.inTurn(() => this.#announceResult(event)));
  readonly tally = new Tally();
  game: Game;
  readonly #held = new HeldRequests((request) => this.send(request));

  constructor(
    readonly scheduler: SchedulerLike,
    Kind: new (source: Source) => Game,
    readonly configuration = new Configuration(),
  ) {
    super(menuView(configuration));
    this.game = new Kind(this);
    this.show(this.game.abilities);
  }

  /** Puts another game in the place of the present one, and shows its menu. */
  run(game: Game): void {
    this.game.close?.();
    this.game = game;
    this.show({ ...menuView(this.configuration), ...game.abilities });
  }

  send(request: GameRequest): void {
    if (request.type === 'reportError') return this.#reportError(request.code, request.message);
    if (this.game.ignores?.(request) || this.#held.takes(request, !!this.view.running)) return;
    if (request.type === 'setPosition' || request.type === 'impose') {
      if (request.type === 'impose') this.configuration.impose(request.game);
      else this.configuration.setPosition(request.position);
      return this.send({ type: 'configure', settings: {} });
    }
    // Settings change at once, even in the middle of another request, so that a property reads back as it was set.
    if (request.type === 'prefer') this.configuration.prefer(request.preferences);
    if (request.type === 'configure') {
      this.configuration.configure(request.settings);
      // One value can be bad only until the next is set, as start-level="15" is before rules="modern".
      queueMicrotask(() =>
        this.configuration.takeNewProblems().forEach((problem) => this.#reportError('attribute', problem)),
      );
    }
    this.inTurn(() => this.game.perform(request));
  }

  holdStart(): () => void {
    return this.#held.hold();
  }

  override announce(event: GameEvent): void {
    if (event.type === 'tetris-error') warn(event.detail.message);
    super.announce(event);
  }

  /** The view's settings as they are now: around a game of those options, or else for the next game. */
  currentSettings(
    options?: Options,
  ): Pick<View, 'settings' | 'goal' | 'upcoming' | 'ownCategory' | 'preferences'> {
    const { upcoming, own, preferences } = this.configuration;
    const settings = options ? this.configuration.around(options) : upcoming;
    const goal = settings.goal === this.view.settings.goal ? this.view.goal : parseGoal(settings.goal);
    return { settings, goal, upcoming, ownCategory: own.category, preferences };
  }

  #announceResult(event: GameEvent): void {
    const { result } = this.view;
    if (event.type === 'tetris-record' && event.detail.entry.id === result?.entry.id)
      this.show({ result: { ...result, rank: event.detail.rank } });
    this.announce(event);
  }

  #reportError(code: ErrorCode, message: string): void {
    this.announce({ type: 'tetris-error', detail: { code, message } });
  }
}
