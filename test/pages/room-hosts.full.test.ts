// A room under each script and in the frame, with its server on the page's own origin and a strict policy.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createScoreboard } from 'tetris-elements/server';
import { DIST, SCRIPT, startSite } from '../support/pages.js';
import { temporaryFolder } from '../support/scoreboard.js';
import { eventually, parts, useVisitor } from './visitor.js';

const visitor = useVisitor();
const STRICT = { 'content-security-policy': "default-src 'self'" };

/** A site with rooms at /rooms, and a frame under the strict policy at /dist/cdn/strict.html. */
async function startRoomsSite() {
  const site = await startSite();
  const scoreboard = await createScoreboard({
    rooms: true,
    origins: ['*'],
    data: temporaryFolder(),
    log() {},
  });
  site.server.on('upgrade', scoreboard.upgrade);
  after(async () => (await scoreboard.close(), site.close()));
  const html = readFileSync(join(DIST, 'cdn/embed.html'));
  const strictFrame = site.file('/dist/cdn/strict.html', html, { 'content-type': 'text/html', ...STRICT });
  return { ...site, strictFrame, frame: `${site.origin}/dist/cdn/embed.html` };
}
const [home, elsewhere] = [await startRoomsSite(), await startRoomsSite()];

const namesIn = (view) =>
  view.locator('tetris-room').evaluate((room) => room.standings.map(({ name }) => name));

/** A page of another origin that frames `address`. */
async function embed(address: string, device?) {
  const { page, problems } = await visitor.open(
    visitor.site
      .page(`<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>
      <iframe src="${address}&origin=${visitor.site.origin}" allow="screen-wake-lock" width="700" height="600"></iframe>`),
    device,
  );
  const post = (data: object) => page.evaluate((data) => frames[0].postMessage(data, '*'), data);
  const hear = async (type: string) =>
    (
      await page.waitForFunction((type) => heard.find((data) => data.type === type)?.detail, type)
    ).jsonValue();
  return { frame: page.frames()[1], post, hear, problems };
}

async function deviceOfAda() {
  const device = await visitor.device();
  const { page } = await visitor.open(home.frame, device);
  await page.getByRole('textbox').fill('Ada');
  await page.close();
  return device;
}

test('the module, the classic script and auto.js play in one room under a strict policy', async () => {
  const scripts = [
    SCRIPT,
    ...['tetris.iife', 'auto'].map((name) => `<script src="/dist/cdn/${name}.js"></script>`),
  ];
  const pages = [];
  let code = '';
  for (const script of scripts) {
    const { page } = await visitor.open(
      home.page(`${script}<tetris-room code="${code}"></tetris-room>`, STRICT),
    );
    if (!code) await parts(page, 'create-button').click();
    code = await parts(page, 'code').first().textContent();
    pages.push(page);
  }
  await eventually(async () => (await namesIn(pages[0])).length, 3);
  await parts(pages[0], 'start-button').click();
  for (const page of pages)
    await page.waitForFunction(() => document.querySelector('tetris-room').service.state?.timeMs > 0);
});

test('a page without a room loads none of its code', async () => {
  const { page } = await visitor.show('<tetris-game></tetris-game>');
  await parts(page, 'well').waitFor();
  assert.doesNotMatch(visitor.site.requests.join(), /room/);
  assert.doesNotMatch(readFileSync(join(DIST, 'cdn/tetris.js'), 'utf8'), /WebSocket/);
});

test('a frame obeys its parent and posts its events, and its link seats another player', async () => {
  const screen = await embed(`${home.strictFrame}?tag=room&rounds=1&player=Host&spectator=`);
  await screen.post({ command: 'create' });
  const { code, link } = await screen.hear('tetris-room-join');
  const { page: guest } = await visitor.open(link);
  await eventually(async () => (await namesIn(screen.frame)).length, 1);
  assert.doesNotMatch((await namesIn(guest))[0], /Host/);

  const bo = await embed(`${home.strictFrame}?tag=room&player=Bo`);
  await bo.post({ command: 'join' });
  assert.match((await bo.hear('tetris-error')).message, /is no room's code/);
  await bo.post({ command: 'join', code });
  await eventually(async () => (await namesIn(screen.frame)).length, 2);
  assert.deepEqual(
    bo.problems.splice(0).filter((problem) => !/is no room.s code/.test(problem)),
    [],
  );

  await screen.post({ command: 'start' });
  await bo.frame.waitForFunction(() => document.querySelector('tetris-room').phase === 'playing');
  await bo.post({ command: 'leave' });
  assert.equal((await screen.hear('tetris-room-over')).places[0].name, (await namesIn(guest))[0]);
});

test('only a server on the frame’s own origin gets the remembered name', async () => {
  const device = await deviceOfAda();
  const { host } = new URL(elsewhere.origin);
  for (const server of ['/rooms', `http://${host}/rooms`, ` WS://${host}/rooms`]) {
    const { page } = await visitor.open(`${home.frame}?tag=room&server=${server}`, device);
    await parts(page, 'create-button').click();
    await parts(page, 'code').first().waitFor();
    assert.equal((await namesIn(page))[0] === 'Ada', server === '/rooms', server);
  }
});

test('in another origin’s page, a room gets the remembered name only once the visitor uses the frame', async () => {
  const { frame, post, hear } = await embed(`${home.frame}?tag=room`, await deviceOfAda());
  await post({ command: 'create' });
  await hear('tetris-room-join');
  assert.notDeepEqual(await namesIn(frame), ['Ada']);
  await parts(frame, 'qr').click();
  await eventually(() => namesIn(frame), ['Ada']);
});
