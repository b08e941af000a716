import { catchError, defer, map, of, startWith, switchMap, timer, type Observable } from 'rxjs';
import type { Source } from '../../game/source.js';
import { toFumen } from '../../game/to-fumen.js';
import { copyText } from '../../platform/clipboard.js';
import { messageOf } from '../../platform/errors.js';
import { LoadError } from '../../platform/lazy.js';

const COPIED_MS = 2500;

/** What came of Copy as fumen. `refused` has the code that the clipboard did not take. */
export interface Copy {
  readonly isCopied?: boolean;
  readonly refused?: string;
  readonly failure?: 'loadFailed' | 'noFumen';
}

async function copy(source: Source): Promise<Copy> {
  const code = toFumen(source);
  return (await copyText(code)) ? { isCopied: true } : { refused: await code };
}

/** Copies the game on subscribing. "Copied" goes after a moment. */
export function copyFumen(source: Source): Observable<Copy> {
  const gone$ = timer(COPIED_MS, source.scheduler).pipe(map((): Copy => ({})));
  return defer(() => copy(source)).pipe(
    switchMap((outcome) => (outcome.isCopied ? gone$.pipe(startWith(outcome)) : of(outcome))),
    catchError((error) => {
      const isOfLoad = error instanceof LoadError;
      source.send({ type: 'reportError', code: isOfLoad ? 'load' : 'action', message: messageOf(error) });
      return of<Copy>({ failure: isOfLoad ? 'loadFailed' : 'noFumen' });
    }),
  );
}
