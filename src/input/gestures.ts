import { filter, fromEvent, merge, mergeMap, takeWhile, type Observable } from 'rxjs';
import type { Action } from '../engine/index.js';

/** A touch that moves less than this many pixels, for less than TAP_MS, is a tap. */
const TAP_PIXELS = 10;
const TAP_MS = 300;
/** A flick goes down at least this many pixels a millisecond, over at least FLICK_CELLS. */
const FLICK_SPEED = 0.6;
const FLICK_CELLS = 2;
/** How far back a flick's speed is measured. */
const FLICK_WINDOW_MS = 120;

/** Gives the moves that each later event of a touch makes. `cell` is a cell's width in pixels. */
function gestureReader(down: PointerEvent, cell: number): (event: PointerEvent) => Action[] {
  let trail = [down];
  let { clientX: x, clientY: y } = down;
  let strayed = false;

  return (event) => {
    const moves: Action[] = [];
    const recent = trail.findLastIndex(({ timeStamp }) => event.timeStamp - timeStamp > FLICK_WINDOW_MS);
    trail = [...trail.slice(Math.max(0, recent)), event];
    const across = event.clientX - trail[0]!.clientX;
    const fallen = event.clientY - trail[0]!.clientY;
    const downward = fallen > 2 * Math.abs(across);
    strayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP_PIXELS;

    if (event.type === 'pointerup') {
      const fast = fallen / (event.timeStamp - trail[0]!.timeStamp) > FLICK_SPEED;
      if (downward && fast && event.clientY - down.clientY > FLICK_CELLS * cell) moves.push('hardDrop');
      else if (!strayed && event.timeStamp - down.timeStamp < TAP_MS) moves.push('rotateCw');
    } else if (downward) {
      // A thumb curves as it flicks, which must not shift the piece.
      x = event.clientX;
      for (; event.clientY - y >= cell; y += cell) moves.push('softDrop');
    } else {
      y = event.clientY;
      for (; event.clientX - x >= cell; x += cell) moves.push('right');
      for (; x - event.clientX >= cell; x -= cell) moves.push('left');
    }
    return moves;
  };
}

/**
 * The moves of one touch on the well, until it lifts: a drag shifts or lowers the piece by a cell for each cell
 * moved, a tap turns it, and a flick down drops it.
 */
export function gestureMoves(down: PointerEvent, surface: Element, cell: number): Observable<Action> {
  // A touch keeps to the element that it began on, so these hear it wherever it goes.
  const streams = ['pointermove', 'pointerup', 'pointercancel'].map((type) =>
    fromEvent<PointerEvent>(surface, type),
  );
  return merge(...streams).pipe(
    filter(({ pointerId }) => pointerId === down.pointerId),
    takeWhile(({ type }) => type === 'pointermove', true),
    filter(({ type }) => type !== 'pointercancel'),
    mergeMap(gestureReader(down, cell)),
  );
}
