// A page with the built widget and a table at a URL, played with real keys.
import { openPage, SCRIPT } from './pages.js';
import { until } from './until.js';

export const markupFor = (storage: string) =>
  `${SCRIPT}<tetris-game storage="${storage}" player="Ada" top="5" remember="off"></tetris-game>`;

export async function visit(owner, url: string) {
  const { page, context } = await openPage(owner, url);
  const game = page.locator('tetris-game');
  const panel = page.locator('tetris-scoreboard');
  const textOf = async (part) =>
    (await panel.locator(`[part~=${part}]`).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  const rows = () => textOf('row');
  const status = async () => (await textOf('status')).join();

  /** Starts a game unless one is running, and drops pieces. */
  async function drop(pieces: number) {
    await game.evaluate((element) => element.start());
    await page.locator('tetris-board:focus-within').waitFor();
    for (let piece = 0; piece < pieces; piece++) await page.keyboard.press('Space');
  }

  return {
    page,
    context,
    game,
    rows,
    status,
    drop,
    finish: () => game.evaluate((element) => element.stop()),
    retry: () => panel.getByRole('button', { name: 'Retry' }).click(),
    showsStatus: (text: RegExp) => until(async () => text.test(await status())),
    showsRows: (...wanted: string[]) =>
      until(async () => (await rows()).map((row) => row.replace(/ new$/, '')).join() === wanted.join()).catch(
        async () => {
          throw new Error(`The table shows ${JSON.stringify(await rows())}, not ${JSON.stringify(wanted)}.`);
        },
      ),
    /** Headless Chromium shows every tab, so the page is told as the browser would tell it. */
    setHidden: (hidden: boolean) =>
      page.evaluate(`
        Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
        Object.defineProperty(document, 'visibilityState', { value: '${hidden ? 'hidden' : 'visible'}', configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));`),
  };
}
