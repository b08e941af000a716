// Rooms on the built files: a real server, and a browser context for each person.
//
//   const rooms = await startRooms();
//   const [ada, bo] = await rooms.gather(['Ada', 'Bo'], 'rounds="1"');
//   await ada.button('start').click();
//   await bo.reaches('playing');
//   await rooms.close();
import type { BrowserContext, BrowserContextOptions } from 'playwright-core';
import { launchChromium, openPage, SCRIPT, startSite } from './pages.js';
import { startScoreboard, temporaryFolder } from './scoreboard.js';

/** `flags` are added to the server's. */
export async function startRooms(flags: string[] = []) {
  const site = await startSite();
  const [server, browser] = await Promise.all([
    startScoreboard(['--rooms', '--data', temporaryFolder(), '--origin', site.origin, ...flags]),
    launchChromium(),
  ]);
  const url = new URL('/rooms', server.url).href;

  /** A page with one tag. A `server` among the attributes wins. Returns its URL. */
  const page = (attributes = '', headers: Record<string, string> = {}) =>
    site.page(`${SCRIPT}<main><tetris-room ${attributes} server="${url}"></tetris-room></main>`, headers);

  /** Opens an address on a new device, or in another tab of a context. */
  async function open(address: string, device?: BrowserContextOptions | BrowserContext) {
    const opened = await (device && 'newPage' in device
      ? openPage(device, address)
      : openPage(browser, address, device));
    const tag = opened.page.locator('tetris-room');
    const part = (name: string) => tag.locator(`[part~=${name}]`);
    await part('frame').waitFor();
    const reaches = (phase: string) =>
      opened.page.waitForFunction((phase) => document.querySelector('tetris-room')!.phase === phase, phase);
    return { ...opened, tag, part, button: (name: string) => part(`${name}-button`), reaches };
  }

  /** Brings people into a new room by script. The first is its host. */
  async function gather(names: string[], attributes = '', device?: BrowserContextOptions) {
    const people = await Promise.all(
      names.map((name) => open(page(`player="${name}" ${attributes}`), device)),
    );
    const code = await people[0].tag.evaluate((room) => room.create());
    for (const { tag } of people.slice(1)) await tag.evaluate((room, code) => room.join(code), code);
    await people[0].page.waitForFunction(
      (count) => document.querySelector('tetris-room')!.standings.length === count,
      names.length,
    );
    return people;
  }

  /** Closes every device, between tests. */
  const clear = () => Promise.all(browser.contexts().map((context) => context.close()));

  async function close() {
    await browser.close();
    await Promise.all([server.stop(), site.close()]);
  }

  return { site, server, browser, url, page, open, gather, clear, close };
}
