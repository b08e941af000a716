import { catchError, defer, map, of, startWith, switchMap, timer, type Observable } from 'rxjs';
import type { Source } from '../../game/source.js';
import { toFumen } from '../../game/to-fumen.js';
import { messageOf } from '../../platform/errors.js';

const COPIED_MS = 2500;

/** What came of Copy as fumen. `refused` has the code that the clipboard did not take. */
export interface Copy {
  readonly isCopied?: boolean;
  readonly refused?: string;
  readonly hasFailed?: boolean;
}

/** Safari takes only a write that begins in the click, so it is given the promise. */
async function write(text: Promise<string>): Promise<void> {
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((code) => new Blob([code], { type: 'text/plain' }));
  // A clipboard that refuses never looks at it.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

async function copy(source: Source): Promise<Copy> {
  const code = toFumen(source);
  try {
    await write(code);
    return { isCopied: true };
  } catch {
    return { refused: await code };
  }
}

/** Copies the game on subscribing. "Copied" goes after a moment. */
export function copyFumen(source: Source): Observable<Copy> {
  const gone$ = timer(COPIED_MS, source.scheduler).pipe(map((): Copy => ({})));
  return defer(() => copy(source)).pipe(
    switchMap((outcome) => (outcome.isCopied ? gone$.pipe(startWith(outcome)) : of(outcome))),
    catchError((error) => {
      source.send({ type: 'reportError', code: 'action', message: messageOf(error) });
      return of({ hasFailed: true });
    }),
  );
}
