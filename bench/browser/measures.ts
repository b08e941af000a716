import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

export const KEY_MS = 100;
/** Three placements of six keys each: left, right and middle. Every key changes the picture. */
const KEYS = [
  ...['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space'],
  ...['ArrowDown', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space'],
  ...['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Space'],
];

/** Ten keys a second, for nine placements. */
export async function play(page: Page) {
  const start = performance.now();
  for (let count = 0; count < 3 * KEYS.length; count++) {
    await page.keyboard.press(KEYS[count % KEYS.length]);
    await sleep(Math.max(0, start + (count + 1) * KEY_MS - performance.now()));
  }
}

/** Milliseconds of main-thread CPU for each second that `activity` takes. */
export async function cpuPerSecond(page: Page, activity: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuSeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const [before, start] = [await cpuSeconds(), performance.now()];
  await activity();
  const used = ((await cpuSeconds()) - before) / (performance.now() - start);
  await session.detach();
  return used * 1e6;
}

/** Milliseconds from each keydown's time stamp to the first change of the DOM after it, inside `within`. */
export async function keyLatencies(page: Page, within = page.locator('html')): Promise<number[]> {
  await within.evaluate((element) => {
    let pressedAt;
    window.latencies = [];
    const observer = new MutationObserver(() => {
      if (pressedAt) window.latencies.push(performance.now() - pressedAt);
      pressedAt = undefined;
    });
    const roots = [element.shadowRoot ?? element];
    for (const root of roots) {
      observer.observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
      roots.push(...[...root.querySelectorAll('*')].map((element) => element.shadowRoot).filter(Boolean));
    }
    addEventListener(
      'keydown',
      (event) => {
        pressedAt = event.timeStamp;
        // A key that changes nothing, such as turning an O, is not counted.
        setTimeout(() => pressedAt === event.timeStamp && (pressedAt = undefined), 60);
      },
      true,
    );
  });
  await play(page);
  return page.evaluate(() => window.latencies);
}

/** Milliseconds from the script's last byte to the first contentful paint. */
export async function firstFrameMs(page: Page): Promise<number> {
  // Playwright's own script takes 20 ms to start, so it stays out until the frame has been drawn.
  await sleep(1000);
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  return page.evaluate(() => {
    const script = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.js'));
    return performance.getEntriesByName('first-contentful-paint')[0].startTime - script.responseEnd;
  });
}
