/** Slide shows, carousels and hotkeys listen on the document. They must not act on what a panel has used. */
import { Observable } from 'rxjs';
import { isButton, isEnter, isField, isShortcut, SCROLLING_KEYS } from '../../input/key-owners.js';

const TYPES =
  'keydown keypress keyup wheel touchstart touchmove touchend pointerdown pointermove pointerup'.split(' ');

export const scrolls = (element: Element): boolean =>
  /auto|scroll/.test(getComputedStyle(element).overflowY) && element.scrollHeight > element.clientHeight;

function isKeyUsed(event: KeyboardEvent, inside: Element[]): boolean {
  const { code } = event;
  if (isShortcut(event) || code === 'Tab' || code === 'Escape') return false;
  if (isField(inside[0]) || (isButton(inside[0]) && (isEnter(code) || code === 'Space'))) return true;
  return SCROLLING_KEYS.test(code) && inside.some(scrolls);
}

function isUsed(event: Event, host: Element, takesSwipes: boolean): boolean {
  if ((event as Partial<PointerEvent>).pointerType === 'mouse') return false;
  const path = event.composedPath();
  // What the page has slotted into a panel is the page's.
  if (path[0] !== host && (path[0] as Node).getRootNode() !== host.shadowRoot) return false;
  const inside = path.slice(0, Math.max(0, path.indexOf(host) - 1)) as Element[];
  if (event.type.startsWith('key')) return isKeyUsed(event as KeyboardEvent, inside);
  if (takesSwipes && event.type !== 'wheel') return true;
  const isControl = (element: Element) => element.matches('[part~=touch-pad],[type=range],dialog');
  return inside.some((element) => isControl(element) || scrolls(element));
}

/** Stops the keys, touches and wheel turns that a panel's fields, buttons and lists use, and a board's swipes. */
export function keepOwnEvents(host: Element, takesSwipes: () => boolean): Observable<unknown> {
  // One listener and no stream for each type, since every panel does this before the first frame.
  return new Observable(() => {
    const stop = (event: Event) => isUsed(event, host, takesSwipes()) && event.stopPropagation();
    for (const type of TYPES) host.addEventListener(type, stop, { passive: true });
    return () => TYPES.forEach((type) => host.removeEventListener(type, stop));
  });
}
