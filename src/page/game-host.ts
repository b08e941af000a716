import { BehaviorSubject, Subject, type Observable } from 'rxjs';
import type { Action } from '../engine/index.js';
import { sourceOf, type GameService } from '../game/game-service.js';
import type { GameSource } from '../game/source.js';
import type { Press } from '../input/press.js';
import type { PanelRole } from './link/shared-page.js';
import { Members } from './members.js';

export interface HostOptions {
  /** The element that has the service, such as a `<tetris-game>`. It dispatches the events, and the game ends with it. */
  readonly owner?: HTMLElement;
  /** The game exists only for its panels, and ends with the last of them. */
  readonly isDefault?: boolean;
}

/** Runs for as long as any element shows the game. `window` is the one that it is shown in. */
export type Job = (host: GameHost, window: Window) => Observable<unknown>;

/** A game's place in the page: the elements that show it, and its presses. The jobs in this folder do the work. */
export class GameHost {
  readonly source: GameSource;
  readonly members: Members;
  readonly owner?: HTMLElement;
  /** The presses that do not come from the keyboard. */
  readonly presses$ = new Subject<Press>();
  /** The player asks to hear the stack's heights. */
  readonly heightsAsked$ = new Subject<void>();
  /** The player's moves that changed nothing. */
  readonly blockedMoves$ = new Subject<Action>();
  /** The element that fills the screen with this game, if any. */
  readonly fullscreen$ = new BehaviorSubject<Element | null>(null);
  /** The player asks to enter or leave full screen. */
  readonly fullscreenToggles$ = new Subject<void>();
  /** Set where two people play in one owner. They share the keyboard, and each has the pad of their index. */
  sharing?: { readonly index: number; readonly other: GameHost };
  /** Whether the board has been given the focus. */
  tookFocus = false;
  /** Until this time of the scheduler, what is pressed after a game's end is taken for late play. */
  quietUntil = 0;
  /** The time of that end, or of the last move in a run that has gone on since. */
  lastPlayAt = 0;
  readonly #isDefault: boolean;

  constructor(
    readonly service: GameService,
    { owner, isDefault = false }: HostOptions,
  ) {
    this.source = sourceOf(service);
    this.members = new Members(owner);
    this.owner = owner;
    this.#isDefault = isDefault;
  }

  get isQuiet(): boolean {
    return this.source.view.phase === 'over' && this.source.scheduler.now() < this.quietUntil;
  }

  /** Makes an element one of those that show the game. Gives the way to leave. */
  join(element: HTMLElement, role: PanelRole | undefined): () => void {
    const remove = this.members.add({ host: element, role });
    if (this.owner?.isConnected ?? this.#isDefault) this.source.send({ type: 'putBack' });
    return () => {
      // Whichever member leaves first ends the game, while every scoreboard's store still gets results.
      if (this.#isGoneWithout(element)) this.source.send({ type: 'remove' });
      remove();
    };
  }

  #isGoneWithout(leaver: HTMLElement): boolean {
    if (this.owner) return !this.owner.isConnected;
    return this.#isDefault && this.members.hosts.every((member) => member === leaver || !member.isConnected);
  }
}
