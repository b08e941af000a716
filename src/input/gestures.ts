import type { GameService } from '../game/game-service.js';

/** A touch that moves less than this many pixels, for less than TAP_MS, is a tap. */
const TAP_PIXELS = 10;
const TAP_MS = 300;
/** A flick goes down at least this many pixels a millisecond, over at least FLICK_CELLS. */
const FLICK_SPEED = 0.6;
const FLICK_CELLS = 2;
/** How far back a flick's speed is measured. */
const FLICK_WINDOW_MS = 120;

/**
 * Follows one touch on the well until it lifts: a drag shifts or lowers the piece by a cell for each cell
 * moved, a tap turns it, and a flick down drops it.
 */
export function followGesture(
  down: PointerEvent,
  surface: HTMLElement,
  cell: number,
  service: GameService,
): void {
  const touch = new AbortController();
  const piecesAtStart = service.state?.pieces;
  let trail = [down];
  let { clientX: x, clientY: y } = down;
  let strayed = false;

  const follow = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type !== 'pointermove') touch.abort();
    // A gesture is for the piece that it began on.
    if (event.type === 'pointercancel' || service.state?.pieces !== piecesAtStart) return;
    const recent = trail.findLastIndex(({ timeStamp }) => event.timeStamp - timeStamp > FLICK_WINDOW_MS);
    trail = [...trail.slice(Math.max(0, recent)), event];
    const across = event.clientX - trail[0]!.clientX;
    const fallen = event.clientY - trail[0]!.clientY;
    const downward = fallen > 2 * Math.abs(across);
    strayed ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > TAP_PIXELS;

    if (event.type === 'pointerup') {
      const fast = fallen / (event.timeStamp - trail[0]!.timeStamp) > FLICK_SPEED;
      if (downward && fast && event.clientY - down.clientY > FLICK_CELLS * cell) service.act('hardDrop');
      else if (!strayed && event.timeStamp - down.timeStamp < TAP_MS) service.act('rotateCw');
    } else if (downward) {
      // A thumb curves as it flicks, which must not shift the piece.
      x = event.clientX;
      for (; event.clientY - y >= cell; y += cell) service.act('softDrop');
    } else {
      y = event.clientY;
      for (; event.clientX - x >= cell; x += cell) service.act('right');
      for (; x - event.clientX >= cell; x -= cell) service.act('left');
    }
  };
  // A touch keeps to the element that it began on, so these hear it wherever it goes.
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    surface.addEventListener(type, follow, { signal: touch.signal });
  }
}
