// Whole-page tests: the built files, served on loopback, in a real Chromium.
//
//   const site = await startSite();
//   const browser = await launchChromium();
//   const { page, problems } = await openPage(browser, site.page(`${SCRIPT}<tetris-game></tetris-game>`));
//   …
//   await browser.close();
//   await site.close();
import { Hono } from 'hono';
import { join, resolve } from 'node:path';
import { chromium as playwright } from 'playwright-core';
import type { Browser, BrowserContext, BrowserContextOptions, LaunchOptions, Page } from 'playwright-core';
import { chromium, chromiumArgs, locate } from '../../scripts/programs.js';
import { root } from '../../scripts/root.js';
import { listen, serveFolder } from '../../scripts/site.js';

/** The build under test. TETRIS_DIST names one made by `npm run build -- --out DIR`. */
export const DIST = resolve(root, process.env.TETRIS_DIST ?? 'dist');

export const SCRIPT = '<script type="module" src="/dist/cdn/tetris.js"></script>';

/** The documented CSS that keeps a game's place while the script loads. */
export const PLACEHOLDER =
  '<style>tetris-game:not(:defined) { display: block; height: min(640px, 100svh - 16px) }</style>';

/**
 * Chromium renders its address bar's pop-ups for every new profile, which takes a third of a short test's time.
 * The flag replaces Playwright's own, so the rest are those of its list that keep the browser quiet and steady.
 */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
].join();

export function launchChromium({ args = [], ...options }: LaunchOptions = {}) {
  return playwright.launch({
    executablePath: locate(chromium),
    args: [...chromiumArgs, `--disable-features=${UNUSED_FEATURES}`, ...args],
    ...options,
  });
}

type Handler = (request: Request) => Response | Promise<Response>;

const asDocument = (html: string) =>
  /^\s*<!doctype/i.test(html)
    ? html
    : `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test page</title>
       <meta name="viewport" content="width=device-width, initial-scale=1"><body>${html}`;

/** Serves /dist and /demo, and any other `folders` by their URL prefix. */
export async function startSite(folders: Record<string, string> = {}) {
  const handlers = new Map<string, Handler>([['/favicon.ico', () => new Response(null, { status: 204 })]]);
  const requests: string[] = [];

  const app = new Hono();
  app.use(async (context, next) => {
    requests.push(context.req.path);
    return handlers.get(context.req.path)?.(context.req.raw) ?? next();
  });
  const served = { '/dist': DIST, '/demo': join(root, 'demo'), ...folders };
  for (const [prefix, folder] of Object.entries(served)) serveFolder(app, prefix, folder);
  const { origin, server, close } = await listen(app);

  /** Answers every method at `path`, ahead of any file there. Returns the URL. */
  function route(path: string, handler: Handler) {
    handlers.set(path, handler);
    return origin + path;
  }

  /** Serves `body` at `path`. Returns the URL. */
  function file(path: string, body: string | Uint8Array, headers: Record<string, string>) {
    return route(path, () => new Response(body as BodyInit, { headers }));
  }

  /** Serves a whole document, or a body's markup, at a new path. Returns the URL. */
  function page(html: string, headers: Record<string, string> = {}) {
    const allHeaders = { 'content-type': 'text/html; charset=utf-8', ...headers };
    return file(`/page-${handlers.size}.html`, asDocument(html), allHeaders);
  }

  return { origin, server, requests, route, file, page, close };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

/**
 * Opens `url` in a new context of a browser, or as another tab of a context.
 * `problems` collects uncaught errors and the console's errors and warnings.
 */
export async function openPage(
  owner: Browser | BrowserContext,
  url: string,
  options?: BrowserContextOptions,
) {
  const context = 'newContext' in owner ? await owner.newContext(options) : owner;
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(message.text());
  });
  await page.goto(url);
  return { page, context, problems };
}

export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}
