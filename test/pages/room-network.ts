// People in a room, each behind a bad line of their own. Playwright keeps every tab in front and awake, so this
// uses Puppeteer.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { chromium, chromiumArgs, locate } from '../../scripts/programs.js';
import { planMoves } from '../../src/bot/planner.js';
import { english, type StringKey } from '../../src/i18n/english.js';
import { Simulation } from '../../src/replay/simulation.js';
import { SCRIPT, startSite } from '../support/pages.js';
import { enterRoom } from '../support/room-sockets.js';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { startProxy } from '../support/slow-proxy.js';
import { until } from '../support/until.js';

export const DELAY_MS = 200;
const WAIT_MS = 45_000;
const SHOTS = process.env.TETRIS_SHOTS;
const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  rotate180: 'KeyA',
};
const RECORDER = `<script>
  ends = [];
  addEventListener('tetris-room-over', ({ detail }) => ends.push(detail.places));
</script>`;
const NOTICES = `[...room.shadowRoot.querySelectorAll('[part~=status]')]
  .filter((notice) => notice.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
  .map(({ innerText }) => innerText).join(' ')`;

export let site;
let browser;

before(async () => {
  site = await startSite();
  browser = await puppeteer.launch({ executablePath: locate(chromium), args: chromiumArgs });
});
after(() => Promise.all([browser.close(), site.close()]));

export async function startServer(test, ...flags: string[]) {
  const server = await startScoreboard([
    '--rooms',
    '--data',
    temporaryFolder(),
    '--origin',
    site.origin,
    ...flags,
  ]);
  test.after(() => server.stop('SIGKILL'));
  return server;
}

/** A device whose sockets go to the `servers` in turn. In its page, the tag is `room`. */
export async function openDevice(test, name: string, servers, attributes = '', hash = '') {
  const line = await startProxy(
    servers.map(({ url }) => url),
    { delayMs: DELAY_MS },
  );
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  test.after(async () => {
    await Promise.all([context.close(), line.close()]);
    assert.deepEqual(errors, []);
  });
  const tag = `<tetris-room id="room" player="${name}" server="${line.origin}/rooms" ${attributes}></tetris-room>`;
  await page.setViewport({ width: 390, height: 700 });
  await page.goto(site.page(`${SCRIPT}${RECORDER}<main>${tag}</main><aside></aside>`) + hash);

  const read = (script: string) => page.evaluate(script);
  const waitFor = (script: string) =>
    until(() => read(script), WAIT_MS).catch(async (error) => {
      throw new Error(`${name} waited for ${script}, and read: ${await notices()} (${error.message})`);
    });
  const notices = () => read(NOTICES);
  const press = (key: string) => page.keyboard.press(key as KeyInput);

  return {
    name,
    line,
    page,
    session: await page.createCDPSession(),
    read,
    waitFor,
    notices,
    press,
    async isTold(text: StringKey) {
      await waitFor(`${NOTICES}.includes(${JSON.stringify(english[text])})`);
      const shot = `${test.name.slice(0, 30)} ${name} ${text}`.replace(/\W+/g, '-');
      if (SHOTS) await sleep(500).then(() => page.screenshot({ path: `${SHOTS}/${shot}.png` }));
    },
    /** Waits until the own game takes moves, and gives it the keys. */
    async plays() {
      await waitFor(`room.service?.phase === 'playing' && room.service.state.timeMs > 0`);
      await page.click('tetris-room >>> tetris-board');
    },
    /** Brings the piece above a good place. `drop` then locks it. */
    async steer() {
      const moves = planMoves(Simulation.after(await read('room.service.replay')).state);
      for (const move of moves.slice(0, -1)) await press(KEYS[move]);
    },
    async drop() {
      const pieces = await read('room.service.state.pieces');
      // A drop just after a lock by timer is ignored.
      await until(() =>
        press('Space').then(() =>
          read(`room.service.state.pieces > ${pieces} || room.service.phase !== 'playing'`),
        ),
      );
    },
    async place(pieces = 1) {
      for (let piece = 0; piece < pieces; piece++) await this.steer().then(this.drop);
    },
    async topOut() {
      while (await read(`room.service.phase === 'playing'`)) await this.drop();
    },
  };
}

export type Device = Awaited<ReturnType<typeof openDevice>>;

/** Ada has created a room by script. Bo and a big screen have come by its link, and try the servers from the last. */
export async function gather(test, servers, rounds = 1) {
  const ada = await openDevice(test, 'Ada', servers, `rounds="${rounds}"`);
  const code = await ada.read('room.create()');
  const join = (name: string, attributes = '') =>
    openDevice(test, name, [...servers].reverse(), attributes, `#room=${code}`);
  const [bo, screen] = await Promise.all([join('Bo'), join('Screen', 'spectator')]);
  const all = [ada, bo, screen];
  for (const device of all) await device.waitFor('room.standings.length === 2');

  async function start() {
    await ada.read('room.start()');
    await Promise.all([ada.plays(), bo.plays()]);
  }

  /** Every screen has ended once with these names in this order, and the server has each player's every input. */
  async function endsWith(...names: string[]) {
    for (const device of all) await device.waitFor(`room.phase === 'over'`);
    const [places] = await screen.read('ends');
    assert.deepEqual(
      places.map(({ name, place }) => [name, place]),
      names.map((name, index) => [name, index + 1]),
    );
    const STANDINGS = 'room.standings.map(({ id, name, place, points }) => ({ id, name, place, points }))';
    for (const device of all)
      assert.deepEqual(await device.read(`[ends, ${STANDINGS}]`), [[places], places], device.name);

    const witness = await enterRoom(new URL('/rooms', servers[0].url).href, { code, spectator: true });
    witness.socket.close();
    for (const { name, read } of [ada, bo]) {
      const { id } = places.find((place) => place.name === name);
      const own = await read('room.service.replay');
      assert.equal(witness.room.entrantOf(id)!.game.replay.inputs, own.inputs, name);
    }
  }

  return { ada, bo, screen, all, code, start, endsWith };
}

/** Waits until one device shows all the pieces that another's player has placed. */
export async function sees(watcher: Device, player: Device) {
  const pieces = await player.read('room.service.state.pieces');
  await watcher.waitFor(
    `room.standings.find(({ name }) => name === '${player.name}').service.state?.pieces >= ${pieces}`,
  );
}
