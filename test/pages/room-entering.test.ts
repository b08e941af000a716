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
