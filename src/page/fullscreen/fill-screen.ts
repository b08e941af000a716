import { catchError, defer, filter, fromEvent, merge, Observable, switchMap } from 'rxjs';
import { news$ } from '../link/shared-page.js';
import { ancestorsOf } from '../tree.js';

/** Emits once the element is in place, and completes if the browser takes it back. Unsubscribing puts it back. */
type Filling = Observable<void>;

/** The page is shorter while the element is out of its flow, so the browser may scroll it. Gives the way back. */
function rememberScroll(element: Element): () => void {
  const places = ancestorsOf(element.parentNode)
    .filter((node): node is Element => node.nodeType === Node.ELEMENT_NODE)
    .map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  return () => places.forEach(({ box, left, top }) => box.scrollTo({ left, top, behavior: 'instant' }));
}

function filling(endings$: Observable<unknown>, putBack?: () => void): Filling {
  return new Observable((subscriber) => {
    subscriber.add(endings$.subscribe(() => subscriber.complete()));
    subscriber.next();
    return putBack;
  });
}

function byFullscreenApi(element: HTMLElement): Filling {
  const { ownerDocument: document } = element;
  const isIn = () => element.matches(':fullscreen');
  const left$ = fromEvent(document, 'fullscreenchange').pipe(filter(() => !isIn()));
  return new Observable((subscriber) => {
    const restoreScroll = rememberScroll(element);
    const request = element.requestFullscreen();
    // A request cannot be called back, so leaving waits for its answer.
    const leave = () =>
      request.then(() => (isIn() ? document.exitFullscreen() : undefined)).then(restoreScroll, () => {});
    subscriber.add(() => void leave());
    return defer(() => request)
      .pipe(switchMap(() => filling(left$)))
      .subscribe(subscriber);
  });
}

/** A popover is in the top layer, where no ancestor's transform or overflow reaches it. */
function byPopover(element: HTMLElement): Filling {
  const { ownerDocument: document } = element;
  const endings$ = merge(
    // A move in the DOM closes a popover, without an event.
    news$.pipe(filter(() => !element.matches(':popover-open'))),
    // What has the focus must not be covered.
    fromEvent(document, 'focusin').pipe(filter(() => !element.matches(':focus-within'))),
  );
  return defer(() => {
    const restoreScroll = rememberScroll(element);
    // The page may show the tag as a popover of its own.
    const isOurs = !element.popover;
    if (isOurs) {
      element.popover = 'manual';
      element.showPopover();
    }
    return filling(endings$, () => {
      if (isOurs) element.popover = null;
      // After the element's styles have gone too.
      queueMicrotask(restoreScroll);
    });
  });
}

/** Has an element fill the screen, or the window where the browser cannot or will not give the screen. */
export function fillScreen(element: HTMLElement): Filling {
  if (!element.ownerDocument.fullscreenEnabled) return byPopover(element);
  return byFullscreenApi(element).pipe(catchError(() => byPopover(element)));
}
