import { filter, fromEvent, ignoreElements, map, switchMap, tap, type Observable } from 'rxjs';
import type { GameSource } from '../../../game/source.js';

/** Keeps the second click of a double click from pressing what the first one brought up. */
export function guardDoubleClicks(source: GameSource, board: HTMLElement): Observable<never> {
  const clicks$ = fromEvent<MouseEvent>(board, 'click', { capture: true });
  return clicks$.pipe(
    filter(({ detail }) => detail === 1),
    map(() => source.view.phase),
    switchMap((phase) => clicks$.pipe(filter(({ detail }) => detail > 1 && source.view.phase !== phase))),
    tap((click) => click.stopPropagation()),
    ignoreElements(),
  );
}
