// The game inside real libraries that listen for keys or replace the page.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { root } from '../../scripts/root.js';
import { SCRIPT } from '../support/pages.js';
import {
  button,
  drop,
  eventually,
  gameOf,
  painted,
  parts,
  reachPhase,
  rowsOf,
  startGame,
  stopGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor({
  '/reveal': join(root, 'node_modules/reveal.js/dist'),
  '/bootstrap': join(root, 'node_modules/bootstrap/dist'),
  '/turbo': join(root, 'node_modules/@hotwired/turbo/dist'),
});

describe('on a reveal.js slide', () => {
  async function openDeck() {
    const { page } = await visitor.show(`
      <link rel="stylesheet" href="/reveal/reveal.css"><script src="/reveal/reveal.js"></script>
      <div class="reveal"><div class="slides">
        <section><tetris-game seed="deck"></tetris-game></section>
        <section>Second</section><section>Third</section>
      </div></div>
      <script>Reveal.initialize({ transition: 'none' })</script>`);
    await page.waitForFunction('Reveal.isReady()');
    const deck = () => page.evaluate('[Reveal.getIndices().h, Reveal.isPaused(), Reveal.isOverview()]');
    return { page, deck };
  }

  it('the keys of play move the piece and not the slides', async () => {
    const { page, deck } = await openDeck();
    await startGame(page);
    const { left } = (await gameOf(page)).piece;
    await page.keyboard.press('ArrowRight');
    assert.equal((await gameOf(page)).piece.left, left + 1);
    await drop(page, 1);
    await page.keyboard.press('Escape');
    await reachPhase(page, 'paused');
    assert.deepEqual(await deck(), [0, false, false]);
  });

  it('a name is typed without turning the slides, which still turn from outside the game', async () => {
    const { page, deck } = await openDeck();
    await startGame(page);
    await drop(page, 2);
    await stopGame(page);
    await page.getByPlaceholder('Your name').first().click();
    await page.keyboard.type('Ann Lee');
    await page.keyboard.press('Enter');
    assert.deepEqual(await deck(), [0, false, false]);
    await eventually(() => rowsOf(page), ['1 Ann Lee 200']);

    await page.mouse.click(5, 5);
    await page.keyboard.press('ArrowRight');
    await eventually(deck, [1, false, false]);
  });
});

describe('in a Bootstrap modal', () => {
  async function openModal() {
    const { page } = await visitor.show(`
      <link rel="stylesheet" href="/bootstrap/css/bootstrap.min.css">
      <script src="/bootstrap/js/bootstrap.bundle.min.js"></script>
      <button data-bs-toggle="modal" data-bs-target=".modal">Open</button>
      <div class="modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content">
        <tetris-game></tetris-game>
      </div></div></div>`);
    await button(page, 'Open').click();
    await parts(page, 'well').waitFor();
    return { page, isOpen: () => page.locator('.modal').isVisible() };
  }

  it('Esc in play only pauses', async () => {
    const { page, isOpen } = await openModal();
    await startGame(page);
    await page.keyboard.press('Escape');
    await reachPhase(page, 'paused');
    await painted(page);
    assert.equal(await isOpen(), true);
  });

  it('Esc in the settings closes only them, and Esc in the menu closes the modal', async () => {
    const { page, isOpen } = await openModal();
    await button(page, 'Settings').click();
    await page.locator('dialog[open]').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('dialog[open]').waitFor({ state: 'detached' });
    assert.equal(await isOpen(), true);
    await page.keyboard.press('Escape');
    await eventually(isOpen, false);
  });
});

describe('as a permanent element under Turbo', () => {
  /** Plays two pieces on one page, and follows a link to another that has the same game. */
  async function playAndFollowLink(attributes: string) {
    const pageOf = (body: string) =>
      visitor.site.page(`<!doctype html><html lang="en"><title>Turbo</title>
        <script type="module" src="/turbo/turbo.es2017-esm.js"></script>${SCRIPT}
        <body>${body}<tetris-game id="game" data-turbo-permanent ${attributes}></tetris-game>`);
    const { page } = await visitor.open(pageOf(`<a href="${pageOf('<h1>Second</h1>')}">Next page</a>`));
    await startGame(page);
    await drop(page, 2);
    await page.evaluate(`window.endings = [];
      document.querySelector('tetris-game').addEventListener('tetris-over', ({ detail }) => endings.push(detail.reason))`);
    await page.getByRole('link', { name: 'Next page' }).click();
    await page.getByRole('heading', { name: 'Second' }).waitFor();
    await parts(page, 'well').waitFor();
    return { page, endings: () => page.evaluate('endings') };
  }

  it('with keep-alive the game goes on, and is recorded once', async () => {
    const { page, endings } = await playAndFollowLink('keep-alive');
    await reachPhase(page, 'paused');
    assert.deepEqual(await endings(), []);
    await startGame(page, 'Resume');
    await drop(page, 1);
    await stopGame(page);
    assert.deepEqual(await endings(), ['stopped']);
    await eventually(() => rowsOf(page), ['1 No name 300']);
  });

  it('without keep-alive the game ends as removed, and keeps its score', async () => {
    const { page, endings } = await playAndFollowLink('');
    await eventually(endings, ['removed']);
    await eventually(() => rowsOf(page), ['1 No name 200']);
  });
});
