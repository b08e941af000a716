import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { SCRIPT } from '../support/pages.js';
import { startRooms } from '../support/room-pages.js';
import { enterRoom } from '../support/room-sockets.js';

const rooms = await startRooms();
after(rooms.close);

test('version 1 of the seats and of the last room leads back to the same seat', async () => {
  const earlier = await enterRoom(rooms.url, { secret: 'ada-at-her-desk' });
  earlier.socket.close();
  const [seats, lastRoom] = ['room-seats', 'last-room'].map((name) =>
    readFileSync(new URL(`../fixtures/stored/${name}-v1.json`, import.meta.url), 'utf8')
      .replaceAll('wss://example.com/rooms', rooms.url.replace('http', 'ws'))
      .replaceAll('CDFHJK', earlier.code),
  );
  const html = `<script>
      for (const [area, records] of [[localStorage, ${seats}], [sessionStorage, ${lastRoom}]])
        for (const key in records) area.setItem(key, JSON.stringify(records[key]));
    </script>${SCRIPT}<tetris-room server="${rooms.url}"></tetris-room>`;
  const { tag, reaches } = await rooms.open(
    rooms.site.file('/party.html', html, { 'content-type': 'text/html' }),
  );
  await reaches('lobby');
  assert.deepEqual(await tag.evaluate((room) => room.standings.map(({ id }) => id)), [earlier.you]);
});

test("a call from one of the room's own listeners gives its own outcome", async () => {
  const { tag } = await rooms.open(rooms.page());
  const [created, code] = await tag.evaluate(async (room) => {
    const creating = new Promise((resolve) =>
      room.addEventListener('tetris-error', () => resolve(room.create())),
    );
    room.code = 'CDFHJK';
    return [await creating, room.code];
  });
  assert.match(created, /^\w{6}$/);
  assert.equal(created, code);
});

const seatOf = ({ tag }) => tag.evaluate((room) => [room.code, room.standings.map(({ id }) => id)]);

test("a link within the page, and a reload after it, keep the seat that a big screen's invitation gave", async () => {
  const screen = await rooms.open(rooms.page('spectator code="CDFHJK"'));
  const link = await screen.tag.evaluate(async (room) => {
    const joined = new Promise((resolve) => room.addEventListener('tetris-room-join', resolve));
    await room.create();
    return (await joined).detail.link;
  });
  const phone = await rooms.open(link);
  await phone.reaches('lobby');
  const seat = await seatOf(phone);
  assert.equal(seat[1].length, 1);
  await phone.page.evaluate(() =>
    new Promise((resolve) => ((location.hash = 'rules'), (onhashchange = resolve))).then(() => {}),
  );
  assert.deepEqual(await seatOf(phone), seat);
  await phone.page.reload();
  await phone.reaches('lobby');
  assert.deepEqual(await seatOf(phone), seat);
});

test("the page's own Start button gives the host the keys", async () => {
  const [{ page, tag }] = await rooms.gather(['Ada', 'Bo']);
  await tag.evaluate((room) =>
    room.insertAdjacentHTML(
      'beforebegin',
      '<button id="go" onclick="this.nextElementSibling.start()">Go</button>',
    ),
  );
  await page.click('#go');
  await page.waitForFunction(() => document.querySelector('tetris-room').service.state?.timeMs > 0);
  await page.keyboard.press('Space');
  assert.equal(await tag.evaluate((room) => room.service.state.pieces), 1);
});

test("create() rejects when the room's code does not load", async () => {
  const context = await rooms.browser.newContext();
  await context.route(/room-controller/, (route) => route.abort());
  const page = await context.newPage();
  await page.goto(rooms.page());
  for (let call = 0; call < 2; call++)
    await assert.rejects(
      page.evaluate(() => document.querySelector('tetris-room').create()),
      /A part did not load/,
    );
});
