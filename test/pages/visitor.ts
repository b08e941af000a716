// One site and one browser for a test file, and the things that a player does on a page.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import type { Browser, BrowserContext, BrowserContextOptions, Frame, Page } from 'playwright-core';
import { launchChromium, openPage, SCRIPT, startSite, type Site } from '../support/pages.js';
import { until } from '../support/until.js';

export const DESKTOP = { viewport: { width: 1100, height: 800 } };
export const phone = (width = 390, height = 760) => ({
  viewport: { width, height },
  isMobile: true,
  hasTouch: true,
});

/** Call it once in a file. Any error or warning that a test leaves in a page's `problems` fails that test. */
export function useVisitor(folders?: Parameters<typeof startSite>[0]) {
  let site: Site;
  let browser: Browser;
  let visits: Awaited<ReturnType<typeof openPage>>[] = [];

  before(async () => void ([site, browser] = await Promise.all([startSite(folders), launchChromium()])));
  after(() => Promise.all([browser.close(), site.close()]));
  afterEach(async () => {
    const ended = visits;
    visits = [];
    const problems = ended.flatMap((visit) => visit.problems);
    for (const context of new Set(ended.map((visit) => visit.context))) await context.close();
    assert.deepEqual(problems, []);
  });

  /** A browser profile, with storage of its own. */
  async function device(options: BrowserContextOptions = DESKTOP) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20_000);
    // tsx wraps named functions in a call that the page lacks.
    await context.addInitScript('globalThis.__name = (named) => named');
    return context;
  }

  /** Opens a URL on a new device, or in another tab of one. */
  async function open(url: string, on: BrowserContextOptions | BrowserContext = DESKTOP) {
    const visit = await openPage('newPage' in on ? on : await device(on), url);
    visits.push(visit);
    return { ...visit, url };
  }

  return {
    get site() {
      return site;
    },
    device,
    open,
    /** Opens a page that has the script and this markup. */
    show: (markup: string, on?: BrowserContextOptions | BrowserContext) =>
      open(site.page(SCRIPT + markup), on),
  };
}

type View = Page | Frame;

export const button = (view: View, name: string) => view.getByRole('button', { name, exact: true }).first();
export const parts = (view: View, name: string) => view.locator(`[part~="${name}"]`);

/** The game's public state, as plain data. */
export function gameOf(view: View, selector = 'tetris-game') {
  return view.evaluate((selector) => {
    const { phase, state, replay } = document.querySelector(selector);
    const { score, lines, pieces, timeMs, next, held, piece } = state ?? {};
    const falling = piece && { shape: piece.shape, rotation: piece.rotation, ...piece.bounds };
    return { phase, score, lines, pieces, timeMs, next, held, piece: falling, replay };
  }, selector);
}

/** Waits for `read` to give `expected`, and shows the difference if it never does. */
export async function eventually(read: () => unknown, expected: unknown, timeoutMs = 10_000) {
  const matches = async () => JSON.stringify(await read()) === JSON.stringify(expected);
  await until(matches, timeoutMs).catch(async () => assert.deepEqual(await read(), expected));
}

export const reachPhase = (view: View, phase: string, selector?: string) =>
  eventually(async () => (await gameOf(view, selector)).phase, phase);

export async function startGame(view: View, label = 'New game') {
  await button(view, label).click();
  await reachPhase(view, 'playing');
}

/** Hard-drops with the real key. Under `arcade` each piece earns 100. */
export async function drop(page: Page, pieces: number) {
  for (let piece = 0; piece < pieces; piece++) await page.keyboard.press('Space');
}

export const stopGame = (view: View) => view.evaluate(() => document.querySelector('tetris-game').stop());

/** The rows on show in a scoreboard, as in "1 Ada 300", whether or not they are marked as new. */
export async function rowsOf(view: View, scoreboard = 'tetris-scoreboard') {
  const rows = await view.locator(scoreboard).locator('[part~="row"]').allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, ' ').trim().replace(/ new$/, ''));
}

/** Lets what has changed reach the screen. */
export const painted = (view: View) =>
  view.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
