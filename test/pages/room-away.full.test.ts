// What a room tells a player who has been away, or is cut off. A forfeit takes 15 seconds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { english } from '../../src/i18n/english.js';
import { roomBot } from '../support/room-bot.js';
import { startRooms } from '../support/room-pages.js';

test('one who is back in a later round reads that they play the next, and a cut stands out', async (test) => {
  const rooms = await startRooms();
  const host = await roomBot(rooms.url, { idle: true });
  const guest = await roomBot(rooms.url, { idle: true, code: host.code });
  test.after(() => {
    for (const bot of [host, guest]) bot.close();
    return rooms.close();
  });
  const address = rooms.page(`code="${host.code}"`);
  const ada = await rooms.open(address);
  await ada.reaches('lobby');
  host.start();
  await ada.part('countdown').waitFor();
  await ada.page.goto('about:blank');
  await host.until(({ endings }) => Object.values(endings).includes('forfeit'));
  guest.topOut();
  await host.until(({ room }) => room.round.number === 2);
  await ada.page.goto(address);
  await ada.part('status').getByText(english.youWereAway).waitFor();

  await rooms.server.stop();
  const notice = ada.part('status').getByText(english.reconnecting);
  assert.equal(await notice.evaluate((line) => getComputedStyle(line).backgroundColor), 'rgb(251, 191, 36)');
});
