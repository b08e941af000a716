// embed.html in other people's pages, and behind other people's links.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import type { BrowserContext } from 'playwright-core';
import { startSite, type Site } from '../support/pages.js';
import { button, DESKTOP, drop, eventually, parts, phone } from './visitor.js';
import { reachPhase, startGame, stopGame, useVisitor } from './visitor.js';

const visitor = useVisitor();

/** The origin of the frame. The visitor's site is another. */
let files: Site;
before(async () => void (files = await startSite()));
after(() => files.close());

const frameUrl = (query: Record<string, string> = {}) =>
  `${files.origin}/dist/cdn/embed.html?${new URLSearchParams(query)}`;

async function embed(url: string, on: Parameters<typeof visitor.open>[1], above = '') {
  const { page } = await visitor.open(
    visitor.site
      .page(`<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>
      ${above}<iframe src="${url}" style="width: 100%; height: 560px; border: 0"></iframe>`),
    on,
  );
  const frame = page.frames()[1];
  await parts(frame, 'well').waitFor();
  return { page, frame };
}

async function deviceOfAda(): Promise<BrowserContext> {
  const device = await visitor.device();
  const { page } = await visitor.open(frameUrl(), device);
  await page.getByRole('textbox').fill('Ada');
  await page.close();
  return device;
}

/** The name under which a game from a link arrives at `site`. */
async function nameSentTo(site: Site, query: string) {
  const names: string[] = [];
  const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' };
  site.route('/scores', async (request) => {
    if (request.method === 'POST') names.push((await request.json()).name);
    return Response.json([], { headers: cors });
  });
  const { page } = await visitor.open(`${frameUrl()}autostart&${query}`, await deviceOfAda());
  await parts(page, 'well').waitFor();
  await reachPhase(page, 'playing');
  await page.locator('tetris-game').evaluate((game) => game.act('hardDrop'));
  await stopGame(page);
  await eventually(() => names.length > 0, true);
  return names[0];
}

for (const [title, query] of Object.entries({
  'a plain address': (host) => `storage=http://${host}/scores`,
  'remember=on': (host) => `storage=http://${host}/scores&remember=on`,
  'spaces and no scheme': (host) => `storage=%C2%A0//${host}/scores`,
  'backslashes and a tab': (host) => `storage=%5C%09%5C${host}/scores`,
  'a second storage': (host) => `storage=local&storage=http://${host}/scores`,
})) {
  test(`a link with ${title} sends no remembered name to another origin’s store`, async () => {
    assert.equal(await nameSentTo(visitor.site, query(new URL(visitor.site.origin).host)), '');
  });
}

test('a store of the frame’s own origin gets the remembered name', async () => {
  assert.equal(await nameSentTo(files, 'storage=/scores'), 'Ada');
});

test('a parent hears the remembered name only once the visitor plays', async () => {
  const { page, frame } = await embed(frameUrl({ origin: visitor.site.origin }), await deviceOfAda());
  const post = (command: string) =>
    page.evaluate((command) => frames[0].postMessage({ command }, '*'), command);
  const heard = () => page.evaluate<string>('JSON.stringify(heard.splice(0))');
  const hear = (type: string) => page.waitForFunction(`heard.some(({ type }) => type === '${type}')`);
  await post('start');
  await reachPhase(frame, 'playing');
  await frame.locator('tetris-game').evaluate((game) => game.act('hardDrop'));
  await post('stop');
  await hear('tetris-stored');
  assert.doesNotMatch(await heard(), /Ada/);

  await post('reset');
  await startGame(frame);
  await drop(page, 1);
  await post('stop');
  await hear('tetris-over');
  assert.match(await heard(), /"player":"Ada".*"name":"Ada"/);
});

const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';

for (const [title, userAgent, isOwn, said] of [
  ['another origin’s frame in Safari', SAFARI, false, /not saved/],
  ['the page’s own frame in Safari', SAFARI, true, /saved on this device/],
  ['another origin’s frame in Chromium', undefined, false, /saved on this device/],
] as const) {
  test(`${title} says whether a result will last`, async () => {
    const url = isOwn ? '/dist/cdn/embed.html' : frameUrl();
    const { page, frame } = await embed(url, { ...DESKTOP, userAgent });
    await startGame(frame);
    await drop(page, 1);
    await stopGame(frame);
    await parts(frame, 'menu').getByText(said).waitFor();
    assert.equal(await frame.evaluate(() => Object.keys(localStorage).join().includes(':scores:')), true);
  });
}

for (const theme of ['dark', 'light', 'auto']) {
  for (const colorScheme of ['dark', 'light'] as const) {
    test(`theme=${theme} fills the frame with the game’s background, on a ${colorScheme} device`, async () => {
      const { frame } = await embed(frameUrl({ theme }), { ...DESKTOP, colorScheme });
      const colourOf = (element: Element) => getComputedStyle(element).backgroundColor;
      const colour = await parts(frame, 'frame').evaluate(colourOf);
      assert.match(colour, /^rgb\(/);
      assert.equal(await frame.locator('html').evaluate(colourOf), colour);
    });
  }
}

for (const host of ['127.0.0.1', 'localhost']) {
  test(`on a phone, starting a game brings a frame from ${host} into view`, async () => {
    const url = frameUrl().replace('127.0.0.1', host);
    const { page, frame } = await embed(url, phone(), '<div style="height: 330px"></div>');
    const overhang = () =>
      page.evaluate(() =>
        Math.round(document.querySelector('iframe').getBoundingClientRect().bottom - innerHeight),
      );
    assert.ok((await overhang()) > 100);
    await button(frame, 'New game').tap();
    await eventually(async () => (await overhang()) <= 0, true);
    await reachPhase(frame, 'playing');
  });
}
