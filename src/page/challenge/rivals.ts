import {
  BehaviorSubject,
  catchError,
  combineLatest,
  defer,
  distinctUntilChanged,
  filter,
  finalize,
  from,
  fromEvent,
  map,
  of,
  scan,
  startWith,
  switchMap,
  tap,
  throwError,
  timeout,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { select, selectRecord } from '../../game/view.js';
import { messageOf } from '../../platform/errors.js';
import type { Settings } from '../../settings/settings.js';
import { loadNamedReplay, TIMEOUT_MS } from '../load-replay.js';
import { codeIn, isAnchor } from '../address.js';
import { rivalIn } from './link.js';
import { rivalOf, type Rival } from './rival.js';

/** A rival, why there is none, or neither. */
export interface Rivalry {
  readonly rival?: Rival;
  /** Drops a link's rival. The page's own cannot be dropped. */
  readonly decline?: () => void;
  readonly fault?: { readonly isOfLink: boolean; readonly message: string };
}

/** The code that the player has turned down. The address is the whole page's, and so is this. */
const declined$ = new BehaviorSubject<string | undefined>(undefined);

/** The code in the page's address, unless it is turned down. Going to an anchor changes nothing. */
function codes(source: GameSource): Observable<string | undefined> {
  const inAddress$ = fromEvent(window, 'hashchange').pipe(
    filter(() => !isAnchor(location.hash)),
    map(() => codeIn(location.hash)),
    tap((code) => {
      // The start card tells of the challenge.
      if (code !== undefined && source.view.phase === 'over') source.send({ type: 'reset' });
    }),
    startWith(codeIn(location.hash)),
  );
  return inAddress$.pipe(
    switchMap((code, changes) => {
      // A link that is opened again counts again.
      if (changes && code === declined$.value) declined$.next(undefined);
      return declined$.pipe(map((declined) => (code === declined ? undefined : code)));
    }),
  );
}

function loadRival(given: Settings['rival']): Observable<Rival | undefined> {
  const isLate = () => throwError(() => new Error('The promise given as rival did not settle in time.'));
  const loaded$ =
    typeof given === 'string' && !given.startsWith('{')
      ? from(loadNamedReplay(undefined, given))
      : from(loadNamedReplay(given, undefined)).pipe(timeout({ first: TIMEOUT_MS, with: isLate }));
  return loaded$.pipe(map((loaded) => loaded && rivalOf(loaded.timeline, loaded.name)));
}

/** The next game's rival, whose options it gets. A link goes before the page's `rival`. */
function upcomingRivals(source: GameSource): Observable<Rivalry> {
  const impose = (rival?: Rival) =>
    source.send({ type: 'impose', game: rival && { options: rival.options } });
  const code$ = source.view$.pipe(
    select(({ upcoming }) => upcoming.challenge),
    switchMap((readsLinks) => (readsLinks ? codes(source) : of(undefined))),
    distinctUntilChanged(),
  );
  return combineLatest([code$, source.view$.pipe(select(({ upcoming }) => upcoming.rival))]).pipe(
    switchMap(([code, given]) => {
      const isOfLink = code !== undefined;
      const letGo = source.holdStart();
      return defer(() => (isOfLink ? rivalIn(code) : given ? loadRival(given) : [undefined])).pipe(
        map((rival): Rivalry => ({ rival, decline: isOfLink ? () => declined$.next(code) : undefined })),
        catchError((error) => of<Rivalry>({ fault: { isOfLink, message: messageOf(error) } })),
        tap(({ rival, fault }) => {
          impose(rival);
          if (fault) source.send({ type: 'reportError', code: 'replay', message: fault.message });
        }),
        // A microtask later, since a rival that replaces this one has yet to take its own hold.
        finalize(() => queueMicrotask(letGo)),
      );
    }),
    finalize(impose),
  );
}

/** The rival on show. A game keeps the one that it began with, until its result is left. */
export function rivals(source: GameSource): Observable<Rivalry> {
  const game$ = source.view$.pipe(
    selectRecord(({ running, result, state }) => ({
      id: running?.id ?? result?.entry.id,
      seed: state?.options.seed,
    })),
  );
  return combineLatest([game$, upcomingRivals(source)]).pipe(
    scan(
      (last: { id?: string; shown: Rivalry }, [{ id, seed }, upcoming]) => {
        if (id && id === last.id) return last;
        // A game may have begun before this code had loaded.
        return { id, shown: !id || seed === upcoming.rival?.options.seed ? upcoming : {} };
      },
      { shown: {} },
    ),
    map(({ shown }) => shown),
    distinctUntilChanged(),
  );
}
