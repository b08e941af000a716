import { interval, type Subscription } from 'rxjs';
import type { Command } from '../../game/key-bindings.js';
import { deepActiveElement } from '../../input/key-owners.js';
import { connectedGamepads } from '../../page/gamepad-arrival.js';
import { listen } from '../../page/listen.js';
import { registry } from '../../page/registry.js';
import type { Wiring } from '../../page/wiring.js';
import { navigateMenu } from './menu-navigation.js';
import { PadReader, type PadButton } from './pad-reader.js';

const POLL_MS = 12;

/** Where a button has two commands, it gives the one that the rule set has. */
const COMMANDS: Partial<Record<PadButton, Command[]>> = {
  left: ['left'],
  stickLeft: ['left'],
  right: ['right'],
  stickRight: ['right'],
  down: ['softDrop'],
  stickDown: ['softDrop'],
  up: ['hardDrop'],
  south: ['rotateCw'],
  east: ['rotateCcw'],
  west: ['reflect', 'rotate180'],
  north: ['dropSix'],
  leftBumper: ['hold'],
  rightBumper: ['hold'],
  leftTrigger: ['spawn'],
  rightTrigger: ['spawn'],
  select: ['heights'],
  start: ['pause'],
};

function isOnScreen({ members }: Wiring): boolean {
  return [...members].some((member) => {
    const { top, bottom, width } = member.getBoundingClientRect();
    return width > 0 && bottom > 0 && top < innerHeight;
  });
}

/** Polls while a pad is connected, and gives each press to one game. */
class Poller {
  readonly #games = new Set<Wiring>();
  readonly #readers = new Map<number, PadReader>();
  #listening?: () => void;
  #polling?: Subscription;
  #lastServed?: Wiring;

  serve(wiring: Wiring): () => void {
    this.#games.add(wiring);
    this.#listening ??= listen(window, 'gamepadconnected', () => this.#start());
    this.#start();
    return () => {
      this.#games.delete(wiring);
      if (this.#lastServed === wiring) this.#lastServed = undefined;
      if (this.#games.size) return;
      this.#listening?.();
      this.#listening = undefined;
      this.#stop();
    };
  }

  #start(): void {
    if (connectedGamepads().length) this.#polling ??= interval(POLL_MS).subscribe(() => this.#poll());
  }

  #stop(): void {
    this.#polling?.unsubscribe();
    this.#polling = undefined;
    this.#readers.clear();
  }

  #poll(): void {
    const pads = connectedGamepads();
    for (const index of this.#readers.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      // An unplugged pad sends no releases.
      this.#readers.delete(index);
      for (const { buttons } of this.#games) buttons.releaseAll();
    }
    if (!pads.length) return this.#stop();
    for (const pad of pads) {
      if (!this.#readers.has(pad.index)) this.#readers.set(pad.index, new PadReader());
      this.#readers.get(pad.index)!.read(pad, performance.now(), (button, pressed) => {
        const source = `pad${pad.index}${button}`;
        if (pressed) this.#press(source, button);
        else for (const { buttons } of this.#games) buttons.release(source);
      });
    }
  }

  /** The game with the focus; else one that is playing; else, on screen, the last one served or the first. */
  #choose(): Wiring | undefined {
    const games = [...this.#games];
    const active = deepActiveElement();
    return (
      games.find((game) => game.contains(active)) ??
      games.find(({ service }) => service.phase === 'playing') ??
      [this.#lastServed, ...games].find((game) => game?.boards$.value.length && isOnScreen(game))
    );
  }

  #press(source: string, button: PadButton): void {
    const game = (this.#lastServed = this.#choose());
    if (!game || document.hidden) return;
    if (game.service.phase !== 'playing') return navigateMenu(game, button);
    const command = COMMANDS[button]?.find((name) => name in game.service.settings.bindings);
    if (command) game.buttons.press(source, command);
  }
}

export function useGamepads(wiring: Wiring): () => void {
  return (registry().gamepads ??= new Poller()).serve(wiring);
}
