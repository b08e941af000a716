import { filter, fromEvent, tap, type Observable } from 'rxjs';
import { scrolls } from '../../../page/link/own-events.js';

/** A thumb that misses the well must not scroll the buttons away. The room's own lists and dialogs still scroll. */
export function holdPageStill(owner: Element): Observable<unknown> {
  const isForControl = (event: Event) => {
    const path = event.composedPath();
    const inside = path.slice(0, path.indexOf(owner)).filter((node) => 'matches' in node) as Element[];
    return inside.some((node) => node.matches('dialog') || scrolls(node));
  };
  return fromEvent(owner, 'touchmove', { passive: false }).pipe(
    filter((event) => event.cancelable && !isForControl(event)),
    tap((event) => event.preventDefault()),
  );
}
