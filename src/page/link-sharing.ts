import { exhaustMap, map, startWith, Subject, type Observable } from 'rxjs';
import { copyText } from '../platform/clipboard.js';

/** What became of a link. Neither is set after the device's share sheet, which speaks for itself. */
interface Handover {
  readonly isCopied?: boolean;
  /** The player has to copy it. */
  readonly link?: string;
}

export interface Sharing extends Handover {
  share(): void;
}

async function handOver(link: string): Promise<Handover> {
  try {
    await navigator.share({ url: link });
    return {};
  } catch (error) {
    if ((error as Error).name === 'AbortError') return {};
  }
  // There is no share sheet, or a frame may not use it.
  return (await copyText(link)) ? { isCopied: true } : { link };
}

/** A way to pass a link on, and what became of the last try. */
export function linkSharing(link: () => string | Promise<string>): Observable<Sharing> {
  const presses$ = new Subject<void>();
  return presses$.pipe(
    exhaustMap(async () => handOver(await link())),
    startWith({}),
    map((handover) => ({ ...handover, share: () => presses$.next() })),
  );
}
