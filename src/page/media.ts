/** What the browser knows about the screen, as streams. */
import { defer, fromEvent, map, merge, Observable, startWith } from 'rxjs';

export const TOUCH_SCREEN = '(any-pointer: coarse)';
export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Whether a media query matches: now, and at each change. */
export function matching(query: string): Observable<boolean> {
  return defer(() => {
    const media = matchMedia(query);
    return fromEvent(media, 'change').pipe(
      startWith(null),
      map(() => media.matches),
    );
  });
}

/** Whether the tab is hidden, at each change. */
export function tabHidden(tab = document): Observable<boolean> {
  return fromEvent(tab, 'visibilitychange').pipe(map(() => tab.hidden));
}

/** Whether any of the elements can be seen: on screen, in a tab that is shown. */
export function visibility(...elements: Element[]): Observable<boolean> {
  return defer(() => {
    // The elements may have been moved to another window.
    const tab = elements[0]?.ownerDocument ?? document;
    const onScreen = new Set<Element>();
    const crossings$ = new Observable<void>((subscriber) => {
      const observer = new (tab.defaultView ?? window).IntersectionObserver((entries) => {
        for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? 'add' : 'delete'](target);
        subscriber.next();
      });
      for (const element of elements) observer.observe(element);
      return () => observer.disconnect();
    });
    return merge(crossings$, tabHidden(tab)).pipe(map(() => onScreen.size > 0 && !tab.hidden));
  });
}

export function afterNextFrame(): Observable<unknown> {
  return defer(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}
