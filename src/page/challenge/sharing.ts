import { of, switchMap, type Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { asTyped, select, type View } from '../../game/view.js';
import type { ScoreEntry } from '../../scores/model/entry.js';
import { linkSharing, type Sharing } from '../link-sharing.js';
import { linkTo } from './link.js';

function toShare({ phase, result, draft, settings }: View): ScoreEntry | undefined {
  if (phase !== 'over' || !result || !settings.challenge || settings.practice) return undefined;
  return asTyped(result.entry, draft);
}

/** Undefined while no result on show can be shared. */
export function sharing({ view$ }: GameSource): Observable<Sharing | undefined> {
  return view$.pipe(
    select(toShare, (a, b) => a?.id === b?.id && a?.name === b?.name),
    switchMap((entry) => {
      if (!entry) return of(undefined);
      // Made now, since a share sheet opens only straight after the tap.
      const link = linkTo(location.href, entry);
      return linkSharing(() => link);
    }),
  );
}
