// Playwright makes every tab believe that it is in front, so a tab is really hidden with Puppeteer.
import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { chromium, chromiumArgs, locate } from '../../scripts/programs.js';
import { SCRIPT, startSite } from '../support/pages.js';
import { until } from '../support/until.js';

/** Plays in one tab, looks at another for `ms`, and expects the first to be just as it was left. */
export async function leaveTabHidden(ms: number) {
  const site = await startSite();
  const browser = await puppeteer.launch({ executablePath: locate(chromium), args: chromiumArgs });
  try {
    // With `hidden`, the loss of focus cannot be what pauses it.
    const url = site.page(`${SCRIPT}<tetris-game id="game" auto-pause="hidden" speed="4"></tetris-game>`);
    const tab = await browser.newPage();
    await tab.goto(url);
    await tab.evaluate('game.start()');
    await tab.keyboard.press('Space');
    const read = () =>
      tab.evaluate('JSON.stringify([game.phase, game.state.timeMs, game.state.piece, game.replay])');

    const other = await browser.newPage();
    await other.bringToFront();
    await until(() => tab.evaluate('document.hidden'));
    const left = await read();
    await other.goto(url);
    await until(() => other.evaluate('game.scores.entries[0]?.score >= 100'));
    await until(() => other.evaluate(`performance.now() > ${ms}`), ms + 30_000);

    await tab.bringToFront();
    await until(() => tab.evaluate('!document.hidden'));
    assert.equal(await read(), left);
    assert.equal(await tab.evaluate('game.phase'), 'paused');
    await tab.keyboard.press('KeyP');
    assert.equal(await tab.evaluate('game.phase'), 'playing');
  } finally {
    await browser.close();
    await site.close();
  }
}
