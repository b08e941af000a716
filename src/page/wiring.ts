import { BehaviorSubject, Subscription } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import { Buttons } from '../input/buttons.js';
import { deepActiveElement, isField } from '../input/key-owners.js';
import { Keyboard } from '../input/keyboard.js';
import { autoPause } from './auto-pause.js';
import { dispatchGameEvent } from './dom-events.js';
import { awaitGamepad } from './gamepad-arrival.js';
import { recordOnLeaving } from './leaving.js';
import { listen } from './listen.js';
import { whenLoaded } from './when-loaded.js';
import { during } from '../game/streams.js';
import { listenToPageKeys } from './page-keys.js';
import { registry } from './registry.js';
import { rememberGame } from './remember-game.js';
import { forgetEachPlayer, rememberPreferences } from './remember-preferences.js';
import { ancestorsOf } from './tree.js';

type Member = HTMLElement & { updateComplete?: Promise<unknown> };

/** Ties a service to the page for as long as any element shows it: input, focus, pausing and remembering. */
export class Wiring {
  readonly service: GameService;
  readonly buttons: Buttons;
  readonly keyboard: Keyboard;
  readonly members = new Set<Member>();
  readonly boards$ = new BehaviorSubject<Member[]>([]);
  /** The `<tetris-game>` that has the service, if one does. */
  owner?: Member;
  /** Whether the service exists only for its panels, and so ends with the last of them. */
  isDefault = false;
  #wired?: Subscription;
  #movesFocus = true;

  static of(service: GameService): Wiring {
    const { wirings } = registry();
    if (!wirings.has(service)) wirings.set(service, new Wiring(service));
    return wirings.get(service)!;
  }

  private constructor(service: GameService) {
    this.service = service;
    this.buttons = new Buttons(service);
    this.keyboard = new Keyboard(service, this.buttons);
  }

  join(member: Member): Subscription {
    const joined = new Subscription(() => this.#leave(member));
    if (this.service.spectator) return joined;
    this.members.add(member);
    this.#listBoards();
    this.#wired ??= this.#wire();
    joined.add(
      listen(
        member,
        'keydown',
        (event) => this.service.settings.keyboard !== 'off' && this.keyboard.keyDown(event),
      ),
    );
    joined.add(listen(member, 'mousedown', (event) => this.#keepFocusOnBoard(event)));
    return joined;
  }

  contains(node: Node | null): boolean {
    return ancestorsOf(node).some((ancestor) => this.members.has(ancestor as Member));
  }

  startWithoutFocus(): void {
    this.#movesFocus = false;
    this.service.start();
    this.#movesFocus = true;
  }

  /** Tries again after the next render if the board is not on show yet. */
  async focusBoard(): Promise<void> {
    if (this.#tryFocus()) return;
    await this.owner?.updateComplete;
    await this.boards$.value[0]?.updateComplete;
    this.#tryFocus();
  }

  #tryFocus(): boolean {
    const boards = this.boards$.value;
    // A page's own panel can stand in for the board by being focusable.
    const candidates = boards.length ? boards : [...this.members].filter(({ tabIndex }) => tabIndex >= 0);
    const active = ancestorsOf(deepActiveElement());
    const board = candidates.find((candidate) => active.includes(candidate)) ?? candidates[0];
    board?.focus({ preventScroll: true });
    if (!board || !ancestorsOf(deepActiveElement()).includes(board)) return false;
    // The touch buttons should come into view with the board, but the board wins if both do not fit.
    if (ancestorsOf(board).includes(this.owner!)) this.owner!.scrollIntoView({ block: 'nearest' });
    board.scrollIntoView({ block: 'nearest' });
    return true;
  }

  /** In play, a click on our own parts must not leave Space pressing a button, or focus on nothing. */
  #keepFocusOnBoard(event: MouseEvent): void {
    const target = event.composedPath()[0] as Element;
    const { host } = target.getRootNode() as ShadowRoot;
    const ours = this.members.has(host as Member) && host.localName.startsWith('tetris-');
    if (this.service.phase !== 'playing' || !ours || isField(target)) return;
    event.preventDefault();
    this.boards$.value[0]?.focus({ preventScroll: true });
  }

  #listBoards(): void {
    const boards = [...this.members].filter(({ localName }) => localName === 'tetris-board');
    if (boards.length !== this.boards$.value.length) this.boards$.next(boards);
  }

  #leave(member: Member): void {
    // Whichever member leaves first ends the game, while every scoreboard's store is still watched.
    const gone = this.owner
      ? !this.owner.isConnected
      : this.isDefault && ![...this.members].some((one) => one.isConnected);
    if (gone) this.service.remove();
    this.members.delete(member);
    this.#listBoards();
    if (this.members.size) return;
    if (this.isDefault) this.service.remove();
    this.#wired?.unsubscribe();
    this.#wired = undefined;
  }

  #wire(): Subscription {
    const { service } = this;
    const { settings$, phase$, events$ } = service;
    const wired = new Subscription(() => this.keyboard.releaseAll());
    const announcing = events$.subscribe((event) => {
      const [source] = [...this.boards$.value, ...this.members];
      if (this.#movesFocus && (event.type === 'tetris-start' || event.type === 'tetris-resume'))
        void this.focusBoard();
      if (!this.owner && source) dispatchGameEvent(source, event);
    });
    const parts = [
      announcing,
      phase$.subscribe(() => this.buttons.releaseAll()),
      during(
        phase$,
        (phase) => phase === 'playing',
        () => autoPause(this),
      ),
      listenToPageKeys(this),
      awaitGamepad(this),
      recordOnLeaving(service),
      during(
        settings$,
        ({ remember }) => remember,
        (remembering) => {
          remembering.add(rememberPreferences(service));
          return rememberGame(service);
        },
      ),
      during(
        settings$,
        ({ remember }) => !remember,
        () => forgetEachPlayer(service),
      ),
      during(
        settings$,
        ({ sound }) => sound,
        () => whenLoaded(service, import('../features/sound/sound.js'), (sound) => sound.playSounds(service)),
      ),
    ];
    for (const part of parts) wired.add(part);
    return wired;
  }
}
