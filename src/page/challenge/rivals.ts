import {
  catchError,
  combineLatest,
  defer,
  distinctUntilChanged,
  filter,
  finalize,
  fromEvent,
  map,
  of,
  scan,
  startWith,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { select, selectRecord } from '../../game/view.js';
import { messageOf } from '../../platform/errors.js';
import type { Settings } from '../../settings/settings.js';
import { loadNamedReplay } from '../load-replay.js';
import { codeIn } from './address.js';
import { rivalIn } from './link.js';
import { rivalOf, type Rival } from './rival.js';

/** A rival, why there is none, or neither. */
export interface Rivalry {
  readonly rival?: Rival;
  readonly fault?: { readonly isOfLink: boolean; readonly message: string };
}

/** The last code that the page's address has had. Other fragments change nothing. */
function codes(source: GameSource): Observable<string | undefined> {
  return fromEvent(window, 'hashchange').pipe(
    map(() => codeIn(location.hash)),
    filter((code) => code !== undefined),
    // The start card tells of the challenge.
    tap(() => source.view.phase === 'over' && source.send({ type: 'reset' })),
    startWith(codeIn(location.hash)),
  );
}

async function loadRival(given: Settings['rival']): Promise<Rival | undefined> {
  const isUrl = typeof given === 'string' && !given.startsWith('{');
  const loaded = await (isUrl ? loadNamedReplay(undefined, given) : loadNamedReplay(given, undefined));
  return loaded && rivalOf(loaded.timeline, loaded.name);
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
        map((rival): Rivalry => ({ rival })),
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
