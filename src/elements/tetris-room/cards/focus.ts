import type { ReactiveController } from 'lit';
import { deepActiveElement } from '../../../input/key-owners.js';
import type { RoomController } from '../controller.js';

/** Keeps the focus on the top card while cards come and go. It moves it only if it was in the room. */
export class CardFocus implements ReactiveController {
  readonly #room: RoomController;
  /** What had the focus before this render. */
  #focused: HTMLElement | null = null;
  #top: HTMLElement | null = null;
  /** What last had the focus on each card, for when the card above it closes. */
  readonly #lastOn = new WeakMap<Element, HTMLElement>();

  constructor(room: RoomController) {
    this.#room = room;
    room.host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#root.activeElement as HTMLElement | null;
    if (this.#focused && this.#top?.contains(this.#focused)) this.#lastOn.set(this.#top, this.#focused);
  }

  hostUpdated(): void {
    const [focused, before] = [this.#focused, this.#top];
    const top = (this.#top = this.#root.querySelector<HTMLElement>('.cover'));
    if (!focused || focused.matches('tetris-settings-dialog')) return;
    const active = deepActiveElement(focused.ownerDocument);
    const isLost = active === focused.ownerDocument.body || !!active?.matches(':disabled');
    if (!isLost && (top === before || !top)) return;

    // Never a new card's button, which a key that was meant for play would press.
    const places = top
      ? [this.#lastOn.get(top), top.querySelector<HTMLElement>('[aria-invalid=true]'), top]
      : [this.#room.gameHost.members.boards[0], this.#root.querySelector<HTMLElement>('[part~=more-button]')];
    for (const place of places) {
      place?.focus({ preventScroll: true });
      if (place && place === this.#root.activeElement) return;
    }
  }

  get #root(): ShadowRoot {
    return this.#room.host.renderRoot as ShadowRoot;
  }
}
