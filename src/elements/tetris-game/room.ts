import { defer, filter, map, Observable, of, startWith, take } from 'rxjs';

/** The least box of the arrangement that shows every panel, as in the styles. */
const isRoomy = ({ width, height }: { width: number; height: number }) => width >= 600 && height >= 500;

/** Whether the panels that a small box hides are worth building. On a phone they are not, unless the box outgrows it. */
export function roomForAll(game: Element): Observable<boolean> {
  const boxes$ = new Observable<DOMRect>((subscriber) => {
    const observer = new ResizeObserver(([entry]) => subscriber.next(entry!.contentRect));
    observer.observe(game);
    return () => observer.disconnect();
  });
  // A media query, since reading a size would lay out the page.
  return defer(() =>
    matchMedia('(min-width: 600px) and (min-height: 500px)').matches
      ? of(true)
      : boxes$.pipe(map(isRoomy), filter(Boolean), take(1), startWith(false)),
  );
}
