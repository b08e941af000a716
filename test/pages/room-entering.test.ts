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
  assert.equal(`http://${await screen.part('address').textContent()}`.replace('\n', ''), link);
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

test('an invitation loads a room far down a page and scrolls to it, and the host hears of each change', async () => {
  const host = await rooms.open(rooms.page());
  const code = await host.tag.evaluate((room) => {
    window.seen = [];
    room.addEventListener('tetris-room-change', () =>
      window.seen.push(`${room.phase} ${room.standings.length}`),
    );
    return room.create();
  });
  const html = `${SCRIPT.replace('tetris.js', 'auto.js')}<p style="height: 5000px"></p><tetris-room server="${rooms.url}"></tetris-room>`;
  const guest = await rooms.open(`${rooms.site.page(html)}#room=${code}`);
  await guest.reaches('lobby');
  assert.ok(await guest.tag.evaluate((room) => room.getBoundingClientRect().bottom <= innerHeight + 1));
  await host.page.waitForFunction(() => window.seen.length === 2);
  await host.tag.evaluate((room) => room.leave());
  assert.deepEqual(await host.page.evaluate(() => window.seen), ['lobby 1', 'lobby 2', 'menu 0']);
});

test('one who leaves a match and comes back has the same seat, and after a match a new one', async () => {
  const [ada, bo] = await rooms.gather(['Ada', 'Bo']);
  const comesBackAs = () =>
    bo.tag.evaluate(async (room) => {
      const { code } = room;
      room.leave();
      await room.join(code);
      return room.standings.find(({ service }) => service === room.service).id;
    });
  const [first, second] = [await comesBackAs(), await comesBackAs()];
  assert.notEqual(first, second);
  await ada.page.waitForFunction(
    (id) => document.querySelector('tetris-room').standings.some((player) => player.id === id),
    second,
  );
  await ada.tag.evaluate((room) => room.start());
  await bo.reaches('playing');
  assert.equal(await comesBackAs(), second);
});
