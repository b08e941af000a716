import { distinctUntilChanged, pairwise, pipe, scan, startWith, type OperatorFunction } from 'rxjs';
import type { Clear, GameState, Lock } from '../../engine/index.js';
import { isSpecial } from './callouts.js';

/** A notice goes by the game's time, so it needs no timer. */
const NOTICE_MS = 1200;

export interface Notice {
  readonly shownAtMs: number;
  readonly clear?: Clear;
  readonly level?: number;
}

export type Step = [before: GameState | null, after: GameState | null];

export function steps(): OperatorFunction<GameState | null, Step> {
  return pipe(startWith(null), pairwise());
}

/** The lock that a step made, as opposed to a jump to another game or time. */
export function lockIn([before, after]: Step): Lock | null {
  return before && after?.options === before.options && after.pieces === before.pieces + 1
    ? after.lastLock
    : null;
}

function noticeAfter(shown: Notice | undefined, step: Step): Notice | undefined {
  const [before, after] = step;
  if (!before || !after?.pieces) return undefined;
  const { timeMs: shownAtMs, level } = after;
  const age = shownAtMs - (shown?.shownAtMs ?? 0);
  let notice = age >= 0 && age <= NOTICE_MS ? shown : undefined;
  const lock = lockIn(step);
  if (lock && isSpecial(lock.clear)) notice = { ...notice, shownAtMs, clear: lock.clear };
  if (lock && level > before.level) notice = { ...notice, shownAtMs, level };
  return notice;
}

/** A special clear or a new level, for a moment. */
export function notices(): OperatorFunction<GameState | null, Notice | undefined> {
  return pipe(steps(), scan(noticeAfter, undefined), distinctUntilChanged());
}
