import { catchError, defer, EMPTY, type Observable } from 'rxjs';
import type { GameSource } from '../game/source.js';
import { messageOf } from '../scores/watch-table.js';

/** A module that loads on first use. If it does not, the game reports that, and the stream is empty. */
export function loadPart<Module>(source: GameSource, load: () => Promise<Module>): Observable<Module> {
  return defer(load).pipe(
    catchError((error) => {
      const message = `A part that loads on first use did not: ${messageOf(error)}`;
      source.send({ type: 'reportError', code: 'load', message });
      return EMPTY;
    }),
  );
}
