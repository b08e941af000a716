import { Observable } from 'rxjs';

/** Adds a listener, and gives the way to remove it. */
export function listen<Type extends keyof WindowEventMap | keyof DocumentEventMap>(
  target: EventTarget,
  type: Type,
  listener: (event: (WindowEventMap & DocumentEventMap)[Type]) => void,
  capture = false,
): () => void {
  target.addEventListener(type, listener as EventListener, capture);
  return () => target.removeEventListener(type, listener as EventListener, capture);
}

/** Whether a media query matches: now, and at each change. */
export function matching(query: string): Observable<boolean> {
  return new Observable((subscriber) => {
    const media = matchMedia(query);
    subscriber.next(media.matches);
    return listen(media, 'change', () => subscriber.next(media.matches));
  });
}

export const TOUCH_SCREEN = '(any-pointer: coarse)';
export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Whether any of the elements can be seen: on screen, in a tab that is shown. */
export function visibility(...elements: Element[]): Observable<boolean> {
  return new Observable((subscriber) => {
    const onScreen = new Set<Element>();
    const emit = () => subscriber.next(onScreen.size > 0 && !document.hidden);
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? 'add' : 'delete'](target);
      emit();
    });
    for (const element of elements) observer.observe(element);
    subscriber.add(listen(document, 'visibilitychange', emit));
    return () => observer.disconnect();
  });
}
