import type { GameEvent } from '../game/events.js';

export function dispatchGameEvent(target: EventTarget, { type, detail, cancel }: GameEvent): void {
  const event = new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: !!cancel });
  if (!target.dispatchEvent(event)) cancel?.();
}
