import {
  combineLatest,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import { shownStandings } from '../../game/results/outcome.js';
import type { Standing } from '../../game/results/standing.js';
import type { GameSource } from '../../game/source.js';
import { select, selectRecord, type View } from '../../game/view.js';
import { fullscreenOf, type Fullscreen } from '../../page/fullscreen/state.js';
import { challengeOf, type Challenge } from '../challenge/load.js';
import type { PracticeTools } from '../practice/tools.js';
import { touchOf } from '../ui/first-touch.js';
import { practiceOf } from '../ui/practice.js';
import { menuRemarks, type MenuRemark } from './cards/menu-remarks.js';

const FAILURE_MS = 5000;

function pick(view: View) {
  const { phase, steerable, hasCards, settings, upcoming, goal, result, unfinished, ownerName, draft } = view;
  const forCards = {
    hasCards,
    upcoming,
    goal,
    result,
    unfinished,
    ownerName,
    draft,
    movedAway: view.movedAway,
  };
  return { phase, steerable, settings, hasGame: phase !== 'menu' && !!view.state, ...forCards };
}

export type BoardView = ReturnType<typeof pick>;

export interface BoardModel {
  readonly view: BoardView;
  /** The result on show in each of its stores. */
  readonly standings: readonly Standing[];
  readonly remark: MenuRemark;
  readonly practice: PracticeTools | undefined;
  /** Play is beginning for a player who is new to the touch screen. */
  readonly teachesGestures: boolean;
  /** A feature has just failed to load. */
  readonly loadFailed: boolean;
  readonly fullscreen: Fullscreen;
  readonly challenge: Challenge | undefined;
}

function loadFailures({ events$, scheduler }: GameSource): Observable<boolean> {
  return events$.pipe(
    filter(({ type, detail }) => type === 'tetris-error' && detail.code === 'load'),
    switchMap(() =>
      merge(timer(FAILURE_MS, scheduler), fromEvent(window, 'online')).pipe(
        map(() => false),
        startWith(true),
      ),
    ),
    startWith(false),
  );
}

function teachesGestures(source: GameSource): Observable<boolean> {
  // A puzzle's position must stay in sight, and so must a game that has no pause.
  const isTime$ = source.view$.pipe(
    select(({ phase, countdown, steerable, piecesFall, settings }) => {
      const isDue = 'pause' in settings.bindings ? !countdown : !!countdown;
      return phase === 'playing' && steerable && piecesFall && isDue;
    }),
  );
  return combineLatest([isTime$, touchOf(source)], (isTime, touch) => isTime && touch === 'new').pipe(
    distinctUntilChanged(),
  );
}

export function boardModel(source: GameSource, service: GameService): Observable<BoardModel> {
  return combineLatest({
    view: source.view$.pipe(selectRecord(pick)),
    standings: shownStandings(source),
    remark: menuRemarks(source),
    practice: practiceOf(service),
    teachesGestures: teachesGestures(source),
    loadFailed: loadFailures(source),
    fullscreen: fullscreenOf(service),
    challenge: challengeOf(source),
  });
}
