import { exhaustMap, map, of, startWith, Subject, switchMap, type Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { asTyped, select, type View } from '../../game/view.js';
import { copyText } from '../../platform/clipboard.js';
import type { ScoreEntry } from '../../scores/model/entry.js';
import { linkTo } from './link.js';

/** What became of a link. Neither is set after the device's share sheet, which speaks for itself. */
interface Handover {
  readonly isCopied?: boolean;
  /** The player has to copy it. */
  readonly link?: string;
}

/** The result on show can be shared. */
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

function toShare({ phase, result, draft, settings }: View): ScoreEntry | undefined {
  if (phase !== 'over' || !result || !settings.challenge || settings.practice) return undefined;
  return asTyped(result.entry, draft);
}

export function sharing({ view$ }: GameSource): Observable<Sharing | undefined> {
  return view$.pipe(
    select(toShare, (a, b) => a?.id === b?.id && a?.name === b?.name),
    switchMap((entry) => {
      if (!entry) return of(undefined);
      // Made now, since a share sheet opens only straight after the tap.
      const link = linkTo(location.href, entry);
      const presses$ = new Subject<void>();
      return presses$.pipe(
        exhaustMap(() => link.then(handOver)),
        startWith({}),
        map((handover) => ({ ...handover, share: () => presses$.next() })),
      );
    }),
  );
}
