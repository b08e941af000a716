import type { GameService } from '../game/game-service.js';
import type { Command } from '../game/key-bindings.js';
import type { Buttons } from './buttons.js';
import { isButton, isField } from './key-owners.js';

/** Turns key events into presses, and takes only the keys that the game uses at that moment. */
export class Keyboard {
  readonly #service: GameService;
  readonly #buttons: Buttons;
  /** Keys that are down and ours, so that their repeats scroll nothing, even after a top-out. */
  readonly #taken = new Set<string>();
  /** One event passes a panel, the game around it and the window. */
  readonly #seen = new WeakSet<Event>();

  constructor(service: GameService, buttons: Buttons) {
    this.#service = service;
    this.#buttons = buttons;
  }

  keyDown(event: KeyboardEvent): void {
    if (this.#seen.has(event)) return;
    this.#seen.add(event);

    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.metaKey) this.releaseAll();
    if (event.metaKey || event.ctrlKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    const { code } = event;
    const enter = code === 'Enter' || code === 'NumpadEnter';
    const target = event.composedPath()[0];
    if (isField(target) || (isButton(target) && (enter || code === 'Space'))) return;

    const { phase, settings } = this.#service;
    const command = (Object.keys(settings.bindings) as Command[]).find((name) =>
      settings.bindings[name]!.includes(code),
    );
    if (event.repeat) {
      if (this.#taken.has(code) || (command && phase === 'playing')) event.preventDefault();
      return;
    }
    const used = (enter && this.#buttons.confirm()) || (command && this.#buttons.press(code, command));
    // Outside play, Esc must still close the host's dialog.
    if (used && (code !== 'Escape' || phase === 'playing')) {
      this.#taken.add(code);
      event.preventDefault();
    } else {
      this.#taken.delete(code);
    }
  }

  keyUp({ code, key }: KeyboardEvent): void {
    if (key === 'Meta') this.releaseAll();
    this.#taken.delete(code);
    this.#buttons.release(code);
  }

  releaseAll(): void {
    this.#taken.clear();
    this.#buttons.releaseAll();
  }
}
