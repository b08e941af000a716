// Real touches, sent through the DevTools protocol.
import type { Locator, Page } from 'playwright-core';

type Point = { x: number; y: number };

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Point>();
  const points = () => [...touching].map(([id, point]) => ({ id, ...point }));
  const send = (type, touchPoints, ms?: number) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ms && ms / 1000 });

  function down(point: Point, id = 0, ms?: number) {
    touching.set(id, point);
    return send('touchStart', points(), ms);
  }

  function up(id = 0, ms?: number) {
    const lifted = { id, ...touching.get(id) };
    touching.delete(id);
    return send('touchEnd', touching.size ? [lifted] : [], ms);
  }

  /** The events carry their own times, so that a busy machine does not turn a flick into a drag. */
  async function stroke(from: Point, { x = 0, y = 0 }, ms: number, steps = 6) {
    const start = Date.now();
    await down(from, 0, start);
    for (let step = 1; step <= steps; step++) {
      touching.set(0, { x: from.x + (x * step) / steps, y: from.y + (y * step) / steps });
      await send('touchMove', points(), start + (ms * step) / steps);
    }
    await up(0, start + ms + 1);
  }

  /** The finger lifts without waiting for the page, so that a busy machine does not make the press a long one. */
  async function tap(point: Point) {
    const start = Date.now();
    await Promise.all([down(point, 0, start), up(0, start + 30)]);
  }

  return { down, up, stroke, tap };
}
