import { isShortcut } from '../../input/key-owners.js';
import { keepFromPage } from '../../input/keyboard.js';
import type { Way } from '../../replay/cursor.js';

const WAYS: Partial<Record<string, Way>> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ',': 'previous',
  '.': 'next',
};

/** A listener for the frame. It captures, so that it comes before the panels inside. */
export function stepKeys(step: ((way: Way) => void) | undefined): EventListenerObject & EventListenerOptions {
  return {
    capture: true,
    handleEvent(event: KeyboardEvent) {
      const way = WAYS[event.key];
      // The slider and the choice of speed have their own use for arrows.
      const isTheirs = event.key.startsWith('Arrow') && (event.target as Element).matches('input, select');
      if (!step || !way || isTheirs || isShortcut(event)) return;
      keepFromPage(event);
      step(way);
    },
  };
}
