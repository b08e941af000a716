import { EMPTY, Observable, startWith, switchMap } from 'rxjs';
import { tabHidden } from '../media.js';

/** Keeps the display on. Plain http has no such lock, and a frame or a low battery may be refused it. */
export function keepScreenAwake({ document, navigator }: Window): Observable<never> {
  if (!navigator.wakeLock) return EMPTY;
  const lock$ = new Observable<never>(() => {
    const asked = navigator.wakeLock.request('screen').catch(() => null);
    return () => void asked.then((lock) => lock?.release());
  });
  // A hidden tab loses its lock.
  return tabHidden(document).pipe(
    startWith(document.hidden),
    switchMap((hidden) => (hidden ? EMPTY : lock$)),
  );
}
