import { defer, distinctUntilChanged, EMPTY, of, repeat, switchMap, timer, type Observable } from 'rxjs';
import type { GameState } from '../../engine/state.js';
import type { GameSource } from '../../game/source.js';
import { selectRecord } from '../../game/view.js';
import { Cursor } from '../../replay/cursor.js';
import type { Rival } from './rival.js';

/** Going back plays the replay again from its start, which a lead this small is not worth. */
const SLACK_MS = 100;
/** A little over a race's tick, so that a clock which ticks that often moves the rival alone. */
const STEP_MS = 80;

/** The rival's game at the player's game time. Before and after a game it is at its end. */
export function rivalStates(
  { view$, scheduler }: GameSource,
  { timeline, end }: NonNullable<Rival['played']>,
): Observable<GameState> {
  const cursor = new Cursor(timeline);
  const stateAt = (ms: number) => {
    const behind = ms - cursor.state.timeMs;
    if (!ms || behind < -SLACK_MS) cursor.jumpTo(ms);
    else if (behind > 0 && !cursor.atEnd) cursor.playFor(behind);
    return cursor.state;
  };
  return view$.pipe(
    selectRecord(({ running, state, phase, countdown }) => ({
      timeMs: running ? state?.timeMs : undefined,
      goesOn: phase === 'playing' && !countdown,
    })),
    switchMap(({ timeMs, goesOn }) => {
      if (timeMs === undefined) return of(end);
      // The player's game may not change for a second, and the rival moves meanwhile.
      const since = scheduler.now();
      const nextMove = () =>
        goesOn && !cursor.atEnd ? timer(Math.max(STEP_MS, cursor.msToChange), scheduler) : EMPTY;
      return defer(() => of(stateAt(timeMs + Math.floor(scheduler.now() - since)))).pipe(
        repeat({ delay: nextMove }),
      );
    }),
    distinctUntilChanged(),
  );
}
