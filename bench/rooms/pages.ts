// The built page in a room of bots, beside a solo game.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { PACE_MS, planMoves } from '../../src/bot/planner.js';
import { advance, createGame, step } from '../../src/engine/index.js';
import { MOST_PLAYERS } from '../../src/rooms/state.js';
import { openPage, SCRIPT } from '../../test/support/pages.js';
import type { startRooms } from '../../test/support/room-pages.js';
import { startProxy } from '../../test/support/slow-proxy.js';
import { cpuPerSecond, keyLatencies } from '../browser/measures.js';
import { playersLatencies, versusPages } from '../browser/versus.js';
import { BotRoom } from './bot-room.js';

type Rooms = Awaited<ReturnType<typeof startRooms>>;

const SEED = 'watched';
const WATCHED_MS = 15_000;
const BIG_SCREEN = { viewport: { width: 1920, height: 1080 } };
const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  rotateCw: 'KeyX',
  rotateCcw: 'KeyZ',
  rotate180: 'KeyA',
  hardDrop: 'Space',
};

async function finish(rooms: Rooms, bots: BotRoom, ...pages: { problems: string[] }[]) {
  bots.close();
  await rooms.clear();
  const problems = pages.flatMap(({ problems }) => problems);
  if (problems.length) throw new Error(problems.join('\n'));
}

/** The bots play on elsewhere, so that the machine is as busy as it is for a room's page. */
export async function soloLatencies(rooms: Rooms) {
  const bots = await BotRoom.fill([rooms.url], 7);
  const solo = await openPage(rooms.browser, versusPages(rooms.site).solo);
  bots.start();
  await sleep(3000);
  const latencies = await playersLatencies(solo.page);
  await finish(rooms, bots, solo);
  return latencies;
}

export async function roomLatencies(rooms: Rooms, delayMs: number) {
  const [bots, proxy] = await Promise.all([
    BotRoom.fill([rooms.url], 7),
    startProxy([rooms.url], { delayMs }),
  ]);
  const person = await rooms.open(rooms.page(`server="${proxy.origin}/rooms" code="${bots.code}"`));
  await person.reaches('lobby');
  bots.start();
  await person.page.waitForFunction(() => document.querySelector('tetris-room')!.service.state?.timeMs > 0);
  await person.page.getByRole('application').focus();
  const latencies = await keyLatencies(person.page, person.tag.locator('tetris-board'));
  const pieces = await person.tag.evaluate(({ standings }) =>
    standings.map(({ service }) => service.state.pieces),
  );
  if (pieces.length !== 8 || Math.min(...pieces) < 5) throw new Error(`The wells show ${pieces} pieces.`);
  await finish(rooms, bots, person);
  await proxy.close();
  return latencies;
}

/** The keys of the bots' planner, at their pace. */
async function playAsABot(page: Page) {
  const start = performance.now();
  for (let state = createGame({ rules: 'modern', seed: SEED }); state.timeMs < WATCHED_MS;) {
    for (const move of planMoves(state)) {
      await page.keyboard.press(KEYS[move]);
      state = advance(step(state, move), PACE_MS);
      await sleep(Math.max(0, start + state.timeMs - performance.now()));
    }
  }
}

/** Both at once, so that they meet the same noise. */
export async function watchersCpu(rooms: Rooms) {
  const bots = await BotRoom.fill([rooms.url], MOST_PLAYERS);
  const watcher = await rooms.open(
    rooms.page(`spectator code="${bots.code}" style="height: 1060px"`),
    BIG_SCREEN,
  );
  const markup = `<tetris-game rules="modern" seed="${SEED}" auto-pause="off"></tetris-game>`;
  const solo = await openPage(rooms.browser, rooms.site.page(SCRIPT + markup), BIG_SCREEN);
  const game = solo.page.locator('tetris-game');
  await watcher.reaches('lobby');
  bots.start();
  await sleep(4000);
  await game.evaluate((game) => game.start());
  await solo.page.waitForFunction(() => document.querySelector('tetris-game')!.state?.timeMs > 0);

  const [watching, playing] = await Promise.all([
    cpuPerSecond(watcher.page, () => sleep(WATCHED_MS)),
    cpuPerSecond(solo.page, () => playAsABot(solo.page)),
  ]);
  const wells = await watcher.part('small-well').count();
  const lines = await watcher.tag.evaluate(({ standings }) =>
    standings.map(({ service }) => service.state.lines),
  );
  lines.push(await game.evaluate(({ state }) => state.lines));
  if (wells !== MOST_PLAYERS || Math.min(...lines) < 5)
    throw new Error(`${wells} wells, and lines of ${lines}.`);
  await finish(rooms, bots, watcher, solo);
  return { watching, playing };
}
