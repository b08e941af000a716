/** All of `challenge` and `rival` that every game loads: the way to the rest. */
import {
  defer,
  filter,
  finalize,
  ignoreElements,
  merge,
  of,
  shareReplay,
  startWith,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { asTyped, select } from '../../game/view.js';
import { wantedFeature } from '../../page/load-feature.js';
import type { ScoreEntry } from '../../scores/model/entry.js';
import type { Challenge } from './challenge.js';

export type { Challenge };

const load = () => import('./challenge.js');
const bySource = new WeakMap<GameSource, Observable<Challenge | undefined>>();

/** A game that may have a rival does not start before the code has loaded, or failed to. */
function loadChallenge(source: GameSource): Observable<Challenge> {
  const mayHaveRival = source.view.upcoming.rival || location.hash.includes('challenge');
  const letGo = mayHaveRival ? source.holdStart() : () => {};
  const failures$ = source.events$.pipe(
    filter(({ type, detail }) => type === 'tetris-error' && detail.code === 'load'),
    tap(letGo),
    ignoreElements(),
  );
  const challenge$ = wantedFeature(source, load).pipe(switchMap(({ challenges }) => challenges(source)));
  return merge(failures$, challenge$).pipe(tap(letGo), finalize(letGo));
}

/** A game's challenge, which its layout and its boards share. */
export function challengeOf(source: GameSource): Observable<Challenge | undefined> {
  if (!bySource.has(source)) {
    const challenge$ = source.view$.pipe(
      select(({ upcoming, hasCards }) => hasCards && (upcoming.challenge || !!upcoming.rival)),
      switchMap((isWanted) =>
        isWanted ? defer(() => loadChallenge(source)).pipe(startWith(undefined)) : of(undefined),
      ),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    bySource.set(source, challenge$);
  }
  return bySource.get(source)!;
}

/** The last result, under the name that is being typed for it. It stays when its card is left. */
export function lastResult({ view$ }: GameSource): Observable<ScoreEntry> {
  return view$.pipe(
    select(({ result, draft }) => result && asTyped(result.entry, draft)),
    filter(Boolean),
  );
}

export async function challengeLink(entry: ScoreEntry | undefined): Promise<string> {
  return (await load()).linkTo(location.href, entry);
}
