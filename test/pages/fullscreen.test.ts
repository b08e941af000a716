// A game fills the screen, or else the window, and leaves the page as it was.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  eventually,
  gameOf,
  painted,
  parts,
  phone,
  reachPhase,
  startGame,
  stopGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();
const ENTER = 'Full screen';
const LEAVE = 'Exit full screen';

/** At the end of a long page, in a box that clips and transforms it. */
const inArticle = (tag) =>
  `<div style="height: 150vh"></div><div style="transform: scale(1); overflow: hidden">${tag}</div>`;
const withoutApi = (page) => page.evaluate(() => delete Document.prototype.fullscreenEnabled);
const isNative = (page) => page.evaluate(() => !!document.fullscreenElement);
const fills = (page, tag = 'tetris-game') =>
  page.locator(tag).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isOnTop = document.elementFromPoint(1, 1) === element;
    const isPainted = getComputedStyle(element).backgroundColor === 'rgb(238, 240, 247)';
    return (
      isOnTop &&
      isPainted &&
      !x &&
      !y &&
      width === document.documentElement.clientWidth &&
      height === innerHeight
    );
  });
const pageState = (page) => page.evaluate(() => [scrollY, document.body.innerHTML]);

test('entering in play keeps the game and its keys, and the browser’s way out pauses it', async () => {
  const { page } = await visitor.show(
    inArticle('<tetris-game fullscreen style="margin: 20px"></tetris-game>'),
  );
  await startGame(page);
  const before = await pageState(page);
  await button(page, ENTER).dblclick();
  await eventually(() => fills(page), true);
  await page.keyboard.press('Space');
  await painted(page);
  const { phase, pieces } = await gameOf(page);
  assert.deepEqual([phase, pieces, await isNative(page)], ['playing', 1, true]);
  await page.evaluate(() => document.exitFullscreen());
  await reachPhase(page, 'paused');
  await eventually(() => pageState(page), before);
});

test('without the API it fills the window, and Esc closes a dialog, pauses, and then leaves', async () => {
  const { page } = await visitor.show(
    inArticle('<tetris-game fullscreen layout="compact" style="width: 300px !important"></tetris-game>'),
  );
  await withoutApi(page);
  await page.evaluate(() => scrollTo(0, 9999));
  const before = await pageState(page);
  await button(page, ENTER).click();
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await startGame(page);
  await page.keyboard.press('Escape');
  await reachPhase(page, 'paused');
  assert.deepEqual([await fills(page), await isNative(page)], [true, false]);
  await page.keyboard.press('Escape');
  await eventually(() => pageState(page), before);
  assert.equal((await gameOf(page)).phase, 'paused');
});

test('Exit, removing the attribute, moving and removing the tag all leave', async () => {
  const { page } = await visitor.show('<tetris-game fullscreen layout="board"></tetris-game>');
  const game = await page.locator('tetris-game').elementHandle();
  const isOut = () => game.evaluate((game) => !game.matches(':fullscreen, [popover], :state(fullscreen)'));
  const waysOut = [
    () => button(page, 'Exit').click(),
    () => game.evaluate((game) => game.removeAttribute('fullscreen')),
    () => game.evaluate((game) => document.body.append(game)),
    () => game.evaluate((game) => game.remove()),
  ];
  for (const hasApi of [true, false]) {
    if (!hasApi) await withoutApi(page);
    for (const leave of waysOut) {
      await button(page, ENTER).click();
      await eventually(() => fills(page), true);
      await leave();
      await eventually(() => game.evaluate((game) => game.matches(':fullscreen, [popover]')), false);
      await game.evaluate((game) => {
        if (!game.isConnected) document.body.append(game);
        game.setAttribute('fullscreen', '');
        game.reset();
      });
      await eventually(isOut, true);
    }
  }
});

test('a page’s own button needs no attribute, and fingers have a way out in play and on any card', async () => {
  const { page } = await visitor.show(
    `<tetris-game><tetris-board><i slot="paused-screen"></i></tetris-board>
      <button data-tetris=" Fullscreen ">Big</button></tetris-game>`,
    phone(),
  );
  await withoutApi(page);
  assert.equal(await parts(page, 'fullscreen-button').count(), 0);
  await startGame(page);
  for (const goOn of [() => {}, () => page.keyboard.press('KeyP'), () => stopGame(page)]) {
    await button(page, 'Big').tap();
    await eventually(() => fills(page), true);
    await goOn();
    // A later tap, and not the second of a pair.
    await page.waitForTimeout(600);
    await button(page, LEAVE).tap();
    await eventually(() => fills(page), false);
  }
});

test('a match fills the screen, and Enter then starts it', async () => {
  const { page } = await visitor.show('<tetris-match fullscreen></tetris-match>');
  await button(page, ENTER).click();
  await eventually(() => fills(page, 'tetris-match'), true);
  await page.keyboard.press('Enter');
  await reachPhase(page, 'playing', 'tetris-match');
  await page.keyboard.press('KeyP');
  await button(page, LEAVE).click();
  await eventually(() => isNative(page), false);
});

test("a page's own layout keeps its sizes, in the middle of the screen", async () => {
  const { page } = await visitor.show(
    `<tetris-game style="width: 340px"><tetris-board style="height: 400px"></tetris-board>
      <tetris-controls show="touch fullscreen"></tetris-controls></tetris-game>`,
    phone(400, 760),
  );
  const pad = parts(page, 'touch-pad');
  const { width } = await pad.boundingBox();
  await button(page, 'Full screen').tap();
  await button(page, 'Exit full screen').waitFor();
  const now = await pad.boundingBox();
  assert.deepEqual([now.width, now.x], [width, (400 - width) / 2]);
});
