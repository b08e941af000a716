import {
  distinctUntilChanged,
  EMPTY,
  filter,
  finalize,
  fromEvent,
  map,
  merge,
  of,
  startWith,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { GameEvent } from '../game/events.js';
import { Run, type SavedGame } from '../game/run.js';
import type { GameSource } from '../game/source.js';
import { during, select } from '../game/view.js';
import { randomId } from '../scores/random-id.js';
import { leavings } from './leaving.js';
import { afterNextFrame } from './media.js';
import {
  claimGame,
  isTakenFrom,
  keyOf,
  readGame,
  removeGame,
  writeGame,
  writesElsewhere,
  writesHere$,
} from './saved-games.js';
import type { Seat } from './seat.js';
import { sharedPage } from './shared-page.js';

/** A browser that crashes gives no warning, so a game is also saved this often, at a lock. */
const SAVE_EVERY_MS = 10_000;
const LONG_GAME_INPUTS = 1000;

/** The game under a key, unless another element of this page is playing it. */
function unfinishedAt(key: string | undefined): SavedGame | null {
  const saved = readGame(key);
  return saved && ![...sharedPage().links].some(({ service }) => service?.runningId === saved.id)
    ? saved
    : null;
}

/** A game that does not play back is left in place, and not offered. */
function playBack(saved: SavedGame | null): Run | null {
  try {
    return saved && new Run(saved);
  } catch {
    return null;
  }
}

/** A long game is played back after the next frame, so that it does not hold up the first. */
function soonEnough(saved: SavedGame | null, index: number): Observable<SavedGame | null> {
  return saved && !index && saved.replay.count > LONG_GAME_INPUTS
    ? afterNextFrame().pipe(map(() => saved))
    : of(saved);
}

function offerInMenu(source: GameSource): Observable<unknown> {
  const offersAt = (key: string | undefined) =>
    merge(writesHere$, writesElsewhere()).pipe(
      startWith(null),
      map(() => unfinishedAt(key)),
      // Playing a long game back takes a moment, so it is done once.
      distinctUntilChanged(
        (a, b) =>
          a?.id === b?.id && a?.replay.timeMs === b?.replay.timeMs && a?.replay.count === b?.replay.count,
      ),
      switchMap(soonEnough),
      map(playBack),
    );
  return source.view$.pipe(
    select(({ phase, settings }) => phase === 'menu' && keyOf(settings)),
    switchMap((key) => (key === false ? EMPTY : offersAt(key))),
    tap((run) => source.send({ type: 'offer', run })),
    finalize(() => source.send({ type: 'offer', run: null })),
  );
}

/** Tells the elements that can hold a game apart, in this tab and in others. */
const claimants = new WeakMap<GameSource, string>();

function saveWhileRunning(source: GameSource): Observable<unknown> {
  const claimant = claimants.get(source) ?? randomId();
  claimants.set(source, claimant);
  let savedKey = keyOf(source.view.settings);
  let savedAtMs = 0;

  const save = () => {
    const { running, state, settings } = source.view;
    if (!running) return;
    const key = keyOf(settings);
    if (key !== savedKey) removeGame(savedKey, running.id);
    savedKey = key;
    savedAtMs = state!.timeMs;
    if (key) writeGame(key, running.saved);
  };
  const follow = ({ type, detail }: GameEvent) => {
    const { state, settings } = source.view;
    if (type === 'tetris-start') {
      const key = keyOf(settings);
      savedAtMs = 0;
      // A continued game tells other tabs that it is here now, and a new one replaces the one on offer.
      if (state!.timeMs > 0 || readGame(key)?.id === detail.id) claimGame(detail.id, claimant);
      else removeGame(key, unfinishedAt(key)?.id);
      if (state!.timeMs > 0) save();
    }
    if (type === 'tetris-pause' || (type === 'tetris-lock' && state!.timeMs > savedAtMs + SAVE_EVERY_MS))
      save();
    if (type === 'tetris-over') removeGame(savedKey, detail.entry.id);
  };
  // A page in the back-forward cache and an element that was kept alive hear of nothing until they are back.
  const taken$ = merge(writesElsewhere(), fromEvent(window, 'pageshow')).pipe(
    startWith(null),
    map(() => source.view.running),
    filter((running) => !!running && isTakenFrom(claimant, savedKey, running.id)),
    tap(() => source.send({ type: 'handOver' })),
  );

  return merge(source.events$.pipe(tap(follow)), leavings().pipe(tap(save)), taken$);
}

/** Keeps an unfinished game on the device, and offers it in the menu of a later visit. */
export function rememberGame({ source }: Seat): Observable<unknown> {
  return source.view$.pipe(
    during(
      ({ settings }) => settings.remember,
      () => merge(saveWhileRunning(source), offerInMenu(source)),
    ),
  );
}
