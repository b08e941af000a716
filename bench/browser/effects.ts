// What the responses to locks, clears, a new level and a personal best add to the CPU in play, in sight and sound.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { planMoves } from '../../src/bot/planner.js';
import { advance, createGame, step } from '../../src/engine/index.js';
import { SCRIPT, type Site } from '../../test/support/pages.js';
import { cpuPerSecond, KEY_MS } from './measures.js';

const SEED = 'effects';
const PRESSES = 300;
const KEYS_A_PIECE = 6;
const KEYS = {
  left: 'KeyA',
  right: 'KeyD',
  rotateCw: 'ArrowUp',
  rotateCcw: 'KeyW',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
};

/** The bot's keys, which clear rows as a player's do. Soft drops fill a placement up to the usual six keys. */
function plannedKeys() {
  const keys: string[] = [];
  for (let state = createGame({ seed: SEED, speed: 0.25 }); keys.length < PRESSES;) {
    const moves = planMoves(state);
    const softDrops = Array(Math.max(0, KEYS_A_PIECE - moves.length)).fill('softDrop');
    for (const move of moves.toSpliced(-1, 0, ...softDrops)) {
      keys.push(KEYS[move]);
      state = advance(step(state, move), KEY_MS);
    }
  }
  return keys;
}

export const effectsPage = (site: Site) =>
  site.page(`${SCRIPT}<tetris-game seed="${SEED}" speed="0.25" auto-pause="off"></tetris-game>`);

/** Turns the sound on, but for the quiet blips of moves, which answer keys and are no part of this measure. */
async function hearResponses(page: Page) {
  const loaded = page.waitForResponse(/tetris-sound/);
  await page.locator('tetris-game').evaluate((game) => {
    const LOCK_HERTZ = 190;
    const { start } = OscillatorNode.prototype;
    window.responsesHeard = 0;
    OscillatorNode.prototype.start = function (when) {
      if (this.frequency.value === LOCK_HERTZ) window.responsesHeard++;
      start.call(this, when);
    };
    game.setAttribute('sounds', 'move: none; turn: none; hold: none');
    game.setAttribute('sound', '');
  });
  await loaded;
}

/** A short game first, which gives the second a best to beat. */
async function begin(page: Page, withEffects: boolean, withSound = false) {
  const game = page.locator('tetris-game');
  await game.evaluate((game) => (game.start(), game.act('hardDrop'), game.stop()));
  const layer = page.locator('tetris-effects-layer');
  await layer.waitFor({ state: 'attached' });
  if (!withEffects) await layer.evaluate((layer) => layer.remove());
  if (withSound) await hearResponses(page);
  await game.evaluate((game) => game.start());
}

/** The CPU of one game against another's. They get the same keys at the same time, so both meet the same noise. */
export async function cpuRatio(one: Page, other: Page) {
  const keys = plannedKeys();
  await sleep(500);
  const start = performance.now();
  const measure = (page: Page, delayMs: number) =>
    cpuPerSecond(page, async () => {
      for (const [count, key] of keys.entries()) {
        await sleep(Math.max(0, start + delayMs + count * KEY_MS - performance.now()));
        await page.keyboard.press(key);
      }
      await sleep(KEY_MS - delayMs);
    });
  const [first, second] = await Promise.all([measure(one, 0), measure(other, KEY_MS / 2)]);
  return first / second;
}

export async function effectsRatio(withEffects: Page, without: Page, withSound: boolean) {
  await Promise.all([begin(withEffects, true, withSound), begin(without, false)]);
  const ratio = await cpuRatio(withEffects, without);
  const { lines, level } = await withEffects
    .locator('tetris-game')
    .evaluate(({ state: { lines, level } }) => ({ lines, level }));
  if (lines < 4 || level < 2) throw new Error(`The game reached only ${lines} lines and level ${level}.`);
  if (withSound && (await withEffects.evaluate(() => window.responsesHeard)) < PRESSES / KEYS_A_PIECE / 2)
    throw new Error('Most locks made no sound.');
  return ratio;
}
