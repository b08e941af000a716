// The present build and the released one in one page. Whichever comes first defines the tags.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/root.js';
import { button, drop, eventually, gameOf, rowsOf, startGame, useVisitor } from './visitor.js';

const visitor = useVisitor({ '/released': join(root, 'test/fixtures/released') });
const FILES = { released: '/released/tetris-0.1.0.iife.js', present: '/dist/cdn/tetris.iife.js' };

/** Defines `<NAME-pieces>`, a panel on that copy's controller. */
const copy = (name) => `<script src="${FILES[name]}"></script><script>
  window.${name} = TetrisElements;
  customElements.define('${name}-pieces', class extends HTMLElement {
    game = new ${name}.GameController(this);
    stats = this.game.watch((service) => service.stats$);
    addController(controller) { this.controller = controller; }
    connectedCallback() { this.controller.hostConnected(); }
    disconnectedCallback() { this.controller.hostDisconnected(); }
    requestUpdate() { queueMicrotask(() => (this.textContent = this.stats.value?.pieces ?? 'none')); }
  });
</script>`;

const PANELS =
  '<released-pieces tabindex="0"></released-pieces><present-pieces tabindex="0"></present-pieces>';
const counts = (page) => page.locator('released-pieces, present-pieces').allTextContents();

for (const order of [
  ['released', 'present'],
  ['present', 'released'],
]) {
  const open = async (markup) =>
    (await visitor.open(visitor.site.page(order.map(copy).join('') + markup))).page;

  test(`${order[0]} first: a game plays whole, and a key in either copy’s panel acts once`, async () => {
    const page = await open(`${PANELS}<tetris-game auto-pause="off"></tetris-game>`);
    await startGame(page);
    await drop(page, 1);
    for (const name of order) await page.locator(`${name}-pieces`).press('Space');
    await eventually(() => counts(page), ['3', '3']);
    for (const name of order)
      await page.locator(`${name}-pieces`).evaluate(({ game }) => game.press('a', 'hardDrop'));
    assert.equal((await gameOf(page)).pieces, 5);
    while ((await gameOf(page)).phase === 'playing') await drop(page, 1);
    const { score } = await gameOf(page);
    await eventually(() => rowsOf(page), [`1 No name ${score.toLocaleString('en')}`]);
  });

  test(`${order[0]} first: either copy’s panel replaces the layout, and follows a replaced game`, async () => {
    const page = await open(`<main>${PANELS}</main><tetris-game></tetris-game>`);
    for (const name of order) {
      await page.evaluate(
        (name) => (document.querySelector('tetris-game').innerHTML = `<${name}-pieces>`),
        name,
      );
      await eventually(() => page.locator('tetris-board').count(), 0);
      await page.evaluate(() => document.querySelector('tetris-game').replaceChildren());
      await eventually(() => page.locator('tetris-board').count(), 1);
    }
    await page.evaluate(
      () => (document.querySelector('tetris-game').outerHTML = '<tetris-game></tetris-game>'),
    );
    await startGame(page);
    await drop(page, 2);
    await eventually(() => counts(page), ['2', '2']);
  });

  test(`${order[0]} first: the panels play a service of the other copy, and share one default game`, async () => {
    const page = await open(`${PANELS}<tetris-board></tetris-board><tetris-scoreboard></tetris-scoreboard>`);
    await button(page, 'New game').click();
    await drop(page, 1);
    await eventually(() => counts(page), ['1', '1']);
    await page.evaluate((name) => {
      window.service = new window[name].GameService({ storage: 'memory', player: 'Ada' });
      for (const panel of document.querySelectorAll('tetris-board, tetris-scoreboard'))
        panel.service = window.service;
    }, order[1]);
    await button(page, 'New game').click();
    await drop(page, 2);
    await page.evaluate('service.stop()');
    await eventually(() => rowsOf(page), ['1 Ada 200']);
  });
}
