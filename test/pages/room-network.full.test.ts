// Rooms on lines with 200 ms of delay each way, on devices that come and go, and on servers that fail.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StringKey } from '../../src/i18n/english.js';
import { LATE_MS } from '../../src/rooms/online-round.js';
import { startRedis } from '../support/redis.js';
import { roomBot } from '../support/room-bot.js';
import { until } from '../support/until.js';
import { DELAY_MS, gather, sees, site, startServer, type Device } from './room-network.js';

const WELL = `JSON.stringify([room.service.state.grid, room.service.state.next, room.service.replay.inputs])`;

/** The piece has moved in the DOM by the time that the key's event has passed. */
async function movesAtOnce({ read, press }: Device, key: string) {
  await read(`{
    const board = room.shadowRoot.querySelector('tetris-board');
    const { style } = board.shadowRoot.querySelector('.falling');
    const column = () => parseFloat(style.transform.slice('translate('.length));
    columns = [];
    addEventListener('keydown', () => columns.push(column()), { capture: true, once: true });
    board.addEventListener('keydown', () => columns.push(column()), { once: true });
  }`);
  await press(key);
  const [before, after] = await read('columns');
  assert.equal(after - before, key === 'ArrowLeft' ? -100 : 100);
}

/** No timer runs and nothing is heard, and the socket is dead afterwards though it looks open. */
async function sleepUntil({ session, line, read }: Device, wakes: () => Promise<unknown>) {
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await read(`slept = false; document.addEventListener('resume', () => (slept = true))`);
  line.strand();
  await session.send('Page.setWebLifecycleState', { state: 'frozen' });
  await wakes();
  await session.send('Page.setWebLifecycleState', { state: 'active' });
  // The page stays hidden otherwise.
  await session.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  assert.ok(await read('slept'));
}

async function onRedis(test, instances = 1) {
  const redis = await startRedis();
  test.after(redis.kill);
  const servers = await Promise.all(
    Array.from({ length: instances }, () => startServer(test, '--redis', redis.url)),
  );
  return { redis, servers, ...(await gather(test, servers)) };
}

describe('a room', { concurrency: 3 }, () => {
  it('lets a phone sleep for 8 s, and tells one that slept too long, which plays the next round', async (test) => {
    const server = await startServer(test);
    const { ada, bo, screen, code, start, endsWith } = await gather(test, [server], 2);
    // With a third player, the round outlasts a forfeit.
    const cy = await roomBot(new URL('/rooms', server.url).href, { code, name: 'Cy', idle: true });
    test.after(cy.close);
    await start();
    await bo.place(2);
    await sleepUntil(bo, () => sleep(8000));
    await bo.plays();
    await bo.place(2);
    await sees(screen, bo);

    await ada.place(2);
    await sleepUntil(bo, () => until(() => Object.values(cy.view.endings).includes('forfeit')));
    await bo.isTold('youForfeited');
    cy.leave();
    await bo.plays();
    await ada.plays();
    await ada.topOut();
    await endsWith('Ada', 'Bo', 'Cy');
  });

  it('plays on while Redis is away for longer than a player may be, and nobody forfeits', async (test) => {
    const { redis, ada, bo, screen, all, start, endsWith } = await onRedis(test, 2);
    await start();
    await ada.place(2);
    await redis.stop();
    const outage = sleep(LATE_MS + 2000);
    for (const device of all) await device.isTold('reconnecting');
    await Promise.all([ada.place(3), bo.place(3), outage]);
    await redis.restart();
    await Promise.all([sees(screen, ada), sees(screen, bo)]);
    assert.deepEqual([await ada.notices(), await bo.notices()], ['', '']);
    await ada.topOut();
    await endsWith('Bo', 'Ada');
  });

  it('says what Redis has lost: the match, a part of a round, or the room', async (test) => {
    const { redis, ada, bo, screen, all, start, endsWith } = await onRedis(test);
    const crash = async (text: StringKey, data = true) => {
      await redis.kill();
      await redis.restart({ data });
      await Promise.all(all.map((device) => device.isTold(text)));
    };
    await redis.command('SAVE');
    await start();
    await crash('roundLost');

    await ada.waitFor('room.standings.every(({ connected }) => connected)');
    await start();
    await redis.command('SAVE');
    await bo.place(2);
    await sees(screen, bo);
    await crash('roundReplayed');
    await bo.plays();
    assert.equal(await bo.read('room.service.state.pieces'), 0);
    await bo.topOut();
    await endsWith('Ada', 'Bo');

    await crash('roomEnded', false);
  });

  it('moves the own well at once, loses no input and takes each attack once, however its sockets are cut', async (test) => {
    const { ada, bo, screen, all, start, endsWith } = await gather(test, [await startServer(test)]);
    await start();
    await movesAtOnce(ada, 'ArrowLeft');
    for (const fail of [ada.line.silence, ada.line.refuse]) {
      fail();
      await movesAtOnce(ada, 'ArrowRight');
      await ada.isTold('reconnecting');
      await movesAtOnce(ada, 'ArrowLeft');
      await ada.drop();
      ada.line.mend();
      await sees(screen, ada);
    }

    // One attack is cut on its way to the server, and one on its way from there and back.
    const sent = () => ada.read('room.service.state.sent');
    for (const [line, afterMs] of [
      [ada.line, 0.5],
      [bo.line, 1.75],
      [bo.line, 2.75],
    ] as const) {
      await sees(bo, ada);
      await sees(ada, bo);
      const before = await sent();
      await until(() => ada.place().then(async () => (await sent()) > before), 90_000);
      await sleep(afterMs * DELAY_MS);
      line.cut();
      await bo.place();
    }
    const TAKEN = String.raw`[...room.service.replay.inputs.matchAll(/\((\d+)\)/g)].reduce((sum, [, rows]) => sum + +rows, 0)`;
    await bo.waitFor(`${TAKEN} >= ${await sent()}`);

    await sees(ada, bo);
    await bo.topOut();
    for (const { line } of all) line.cut();
    await endsWith('Ada', 'Bo');
    assert.equal(await bo.read(TAKEN), await sent());
  });

  it('goes on when one of two instances is frozen, and when it is killed', async (test) => {
    const { servers, ada, bo, screen, start, endsWith } = await onRedis(test, 2);
    const playOn = async () => {
      await Promise.all([ada.place(2), bo.place(2)]);
      await Promise.all([sees(ada, bo), sees(bo, ada), sees(screen, ada)]);
    };
    await start();
    process.kill(servers[0].pid, 'SIGSTOP');
    await playOn();
    // It wakes with the moves that it was sent meanwhile, which must not count twice.
    process.kill(servers[0].pid, 'SIGCONT');
    await playOn();
    assert.deepEqual([ada.line.attempts > 1, bo.line.attempts], [true, 1]);

    await Promise.all([playOn(), servers[1].stop('SIGKILL')]);
    await ada.topOut();
    await endsWith('Bo', 'Ada');
  });

  it('gives the same well and the same host after a reload, and after Back', async (test) => {
    const { ada, bo, screen, start, endsWith } = await gather(test, [await startServer(test)]);
    const comesBack = async (device: Device, trip: () => Promise<unknown>) => {
      await device.place();
      const well = await device.read(WELL);
      await trip();
      await device.plays();
      assert.equal(await device.read(WELL), well);
      await device.place();
      await sees(screen, device);
    };
    const visitElsewhere = async ({ page, name }: Device) => {
      await page.goto(site.page('Elsewhere'));
      await screen.waitFor(`room.standings.some(({ name, connected }) => name === '${name}' && !connected)`);
      await page.goBack();
    };
    await start();
    await Promise.all([ada, bo].map((device) => comesBack(device, () => device.page.reload())));

    await ada.read('isCached = true');
    // That listener keeps a page out of the back-forward cache.
    await bo.read(`isCached = true; addEventListener('unload', () => {})`);
    await Promise.all([ada, bo].map((device) => comesBack(device, () => visitElsewhere(device))));
    assert.deepEqual(
      [await ada.read('window.isCached'), await bo.read('window.isCached')],
      [true, undefined],
    );

    await bo.topOut();
    await endsWith('Ada', 'Bo');
    assert.equal(await screen.read('room.standings.find(({ host }) => host).name'), 'Ada');
  });

  it('runs on by gravity in a hidden tab, and comes back from being offline', async (test) => {
    const { ada, bo, screen, start, endsWith } = await gather(test, [await startServer(test)]);
    await start();
    const other = await bo.page.browserContext().newPage();
    await other.bringToFront();
    await bo.waitFor('document.hidden');

    await ada.page.setOfflineMode(true);
    await ada.place(2);
    await ada.isTold('reconnecting');
    await ada.page.setOfflineMode(false);
    await sees(screen, ada);

    await screen.waitFor(
      `room.standings.find(({ name }) => name === 'Bo').service.state.timeMs > ${LATE_MS + 2000}`,
    );
    await bo.page.bringToFront();
    await bo.plays();
    await bo.place();
    await sees(screen, bo);
    await ada.topOut();
    await endsWith('Bo', 'Ada');
  });

  it('keeps its seat when the tag is moved or put back, and says when a restart has ended the room', async (test) => {
    const server = await startServer(test);
    const { ada, bo, screen, all, start, endsWith } = await gather(test, [server]);
    await ada.read(`{
      timers = new Set();
      const [set, clear] = [setInterval, clearInterval];
      setInterval = (...given) => { const id = set(...given); timers.add(id); return id; };
      clearInterval = (id) => { timers.delete(id); clear(id); };
    }`);
    await start();
    await ada.read(`void document.querySelector('aside').append(room)`);
    await ada.plays();
    await ada.place();
    await sees(screen, ada);
    assert.equal(ada.line.attempts, 1);

    await ada.place();
    const well = await ada.read(WELL);
    assert.ok(await ada.read('timers.size'));
    await ada.read('window.room = room; room.remove()');
    await until(() => ada.line.sockets === 0);
    await screen.waitFor('room.standings.some(({ connected }) => !connected)');
    assert.deepEqual([await ada.read('timers.size'), ada.line.attempts], [0, 1]);
    await ada.read(`document.querySelector('main').append(room)`);
    await ada.plays();
    assert.equal(await ada.read(WELL), well);
    await bo.topOut();
    await endsWith('Ada', 'Bo');

    await start();
    await server.stop();
    for (const device of all) await device.isTold('reconnecting');
    await startServer(test, '--port', new URL(server.url).port);
    for (const device of all) await device.isTold('roomEnded');
  });
});
