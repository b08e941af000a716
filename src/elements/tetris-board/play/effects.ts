import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { distinctUntilChanged, map, merge, of, pipe, switchMap, timer, type OperatorFunction } from 'rxjs';
import type { GameState, Lock } from '../../../engine/index.js';
import { lockIn, steps } from './locks.js';

const GLINT_MS = 120;
const LONGEST_TRAIL = 6;

/** A lock, until the next move or for a moment. */
export function freshLocks(): OperatorFunction<GameState | null, Lock | null> {
  return pipe(
    distinctUntilChanged((a, b) => a?.piece === b?.piece && a?.lastLock === b?.lastLock),
    steps(),
    map(lockIn),
    switchMap((lock) => (lock ? merge(of(lock), timer(GLINT_MS).pipe(map(() => null))) : of(null))),
    distinctUntilChanged(),
  );
}

const placeAt = (x: number, y: number) => `transform:translate(${x * 100}%,${y * -100}%)`;

/**
 * The locked piece lights up, with a streak above it if it was dropped. Neither fades: any animation costs the main
 * thread five frames, and these would run for every piece. They stay in the DOM, so that they need no layout.
 */
export function renderLock(lock: Lock | null | undefined, isFresh: boolean): unknown {
  const { left = 0, right = 0, top = 0 } = lock?.piece.bounds ?? {};
  const length = Math.min(lock?.dropped ?? 0, LONGEST_TRAIL);
  const glints = isFresh && !lock?.clearedRows.length;
  return html`<div
      class="sprite trail c${lock?.piece.colour}${isFresh && length > 1 ? '' : ' gone'}"
      part="trail"
      .style=${`${placeAt(left, top + 1)} scale(${right - left + 1},${length})`}
    ></div>
    <div class="glints${glints ? '' : ' gone'}">
      ${lock?.piece.cells.map(([x, y]) => html`<div class="sprite glint" .style=${placeAt(x, y)}></div>`)}
    </div>`;
}

/** Each clear gets new elements, which starts their animation. */
export function renderClear(lock: Lock | undefined, isFresh: boolean): unknown {
  const flash = (row: number) =>
    html`<div class="cleared${isFresh ? ' fresh' : ''}" part="cleared" .style=${`--_row:${row}`}></div>`;
  return lock ? keyed(lock, lock.clearedRows.map(flash)) : nothing;
}
