import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT } from '../support/pages.js';
import {
  button,
  drop,
  eventually,
  gameOf,
  painted,
  parts,
  rowsOf,
  startGame,
  stopGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();
const GAME = '<tetris-game seed="strict" sound></tetris-game>';
const SCRIPTS = { module: SCRIPT, 'classic script': '<script src="/dist/cdn/tetris.iife.js"></script>' };
const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

/** The place and colours of every part that the start menu shows. */
async function lookOf(view) {
  await parts(view, 'menu').waitFor();
  await view.getByText('No scores yet.').or(view.getByText('not saved')).waitFor();
  await painted(view);
  return view.locator('[part~=frame], [part~=well], [part~=menu], [part~=menu] [part]').evaluateAll((all) =>
    all.map((part) => {
      const { color, background, borderRadius } = getComputedStyle(part);
      return { color, background, borderRadius, ...part.getBoundingClientRect().toJSON() };
    }),
  );
}

async function useEveryPart(page, view) {
  await button(view, 'Settings').click();
  await view.getByRole('dialog').getByText('Patterns on tiles').click();
  await view.getByRole('dialog').getByRole('button', { name: 'OK' }).click();
  await startGame(view);
  await drop(page, 2);
  assert.equal((await gameOf(view)).score, 200);
  const well = await parts(view, 'well').boundingBox();
  const tile = await parts(view, 'well').locator('[part~=tile]:visible').first().boundingBox();
  assert.deepEqual([tile.width, tile.y + tile.height], [well.width / 10, well.y + well.height]);

  await stopGame(view);
  await view.getByPlaceholder('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await button(view, 'Watch').click();
  await eventually(() => view.locator('tetris-replay').evaluate((viewer) => viewer.state?.score), 200);
}

const usualLook = async () => lookOf((await visitor.show(GAME)).page);

for (const [kind, script] of Object.entries(SCRIPTS)) {
  test(`under default-src 'self' with Trusted Types, the ${kind} looks and plays as usual`, async () => {
    const { page } = await visitor.open(
      visitor.site.page(script + GAME, { 'content-security-policy': POLICY }),
    );
    assert.deepEqual(await lookOf(page), await usualLook());
    await useEveryPart(page, page);
    assert.deepEqual(await rowsOf(page), ['1 Ada 200']);
  });
}

test('in a frame that allows only scripts it looks and plays as usual, and says that scores are not saved', async () => {
  const { page } = await visitor.open(
    visitor.site.page(`<iframe sandbox="allow-scripts" src="${visitor.site.page(SCRIPT + GAME)}"
      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`),
  );
  const frame = page.frames()[1];
  assert.deepEqual(await lookOf(frame), await usualLook());
  await useEveryPart(page, frame);
  assert.match((await rowsOf(frame)).join(), /^1 Ada 200/);
  assert.match(await parts(frame, 'status').first().innerText(), /not saved/);
});

test('with forced colours the pieces keep their colours, and the well, buttons and focus have edges', async () => {
  const { page } = await visitor.show('<tetris-game queue="IOT"></tetris-game>', { forcedColors: 'active' });
  const hasEdge = (element) =>
    [null, '::after'].some((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const drawn = (edge) =>
        style[`${edge}Style`] !== 'none' &&
        parseFloat(style[`${edge}Width`]) > 0 &&
        !/^rgba.*, 0\)$/.test(style[`${edge}Color`]);
      return drawn('outline') || drawn('borderTop');
    });
  assert.ok(await button(page, 'New game').evaluate(hasEdge));
  assert.ok(await parts(page, 'well').evaluate(hasEdge));

  const board = page.getByRole('application');
  const unfocused = await board.screenshot();
  await page.keyboard.press('Tab');
  assert.ok(!unfocused.equals(await board.screenshot()), 'the focus does not show');

  await startGame(page);
  await drop(page, 2);
  const colours = await parts(page, 'well')
    .locator('[part~=tile]:visible')
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
  assert.equal(new Set(colours).size, 3, `${colours}`);
});
