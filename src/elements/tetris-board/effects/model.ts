import {
  combineLatest,
  filter,
  map,
  merge,
  of,
  share,
  skip,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import type { Lock } from '../../../engine/index.js';
import { isPersonalBest } from '../../../game/results/personal-best.js';
import type { GameSource } from '../../../game/source.js';
import { select, selectRecord, type View } from '../../../game/view.js';
import { paletteAt } from '../../ui/palette.js';
import { flashes, freshLocks, isTetris } from './effects.js';
import { lockIn, steps } from './locks.js';
import { notices, type Notices } from './notices.js';

const BEST_MS = 2000;

const showsStack = ({ state, phase }: View) => !!state && phase !== 'paused';

const pick = (view: View) => {
  const { phase, countdown, state, settings, steerable } = view;
  return {
    settings,
    countdown,
    isShown: showsStack(view),
    isPlaying: phase === 'playing',
    isEndOfPlayback: phase === 'over' && !steerable,
    palette: paletteAt(state?.level ?? 1, settings),
    awaitsSpawn: state?.spawn === 'manual' && !state.piece && !countdown && steerable,
  };
};

export interface EffectsModel {
  readonly view: ReturnType<typeof pick>;
  readonly notices: Notices;
  readonly lock: Lock | null;
  /** The lock again, for a moment. */
  readonly freshLock: Lock | null;
  readonly flash: Lock | null;
  /** The last tetris since the stack came on show. */
  readonly tetris: Lock | null;
  readonly isNewBest: boolean;
}

export function effectsModel(source: GameSource): Observable<EffectsModel> {
  const { view$ } = source;
  // The null makes an undo or a redo a jump, which has none of a lock's effects.
  const states$ = view$.pipe(
    select(({ travel }) => travel),
    switchMap(() =>
      view$.pipe(
        select(({ state }) => state),
        startWith(null),
      ),
    ),
  );
  const locks$ = states$.pipe(steps(), map(lockIn), filter(Boolean), share());
  return combineLatest({
    view: view$.pipe(selectRecord(pick)),
    notices: states$.pipe(notices()),
    lock: locks$.pipe(startWith(null)),
    freshLock: states$.pipe(freshLocks()),
    flash: flashes(locks$, states$.pipe(skip(1))).pipe(startWith(null)),
    tetris: merge(
      locks$.pipe(filter(isTetris)),
      view$.pipe(
        select(showsStack),
        map(() => null),
      ),
    ),
    isNewBest: isPersonalBest(source).pipe(
      switchMap((isBest) => (isBest ? merge(of(true), timer(BEST_MS).pipe(map(() => false))) : of(false))),
    ),
  });
}
