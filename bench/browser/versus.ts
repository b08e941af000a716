// Whether the bot's search holds up the player's keys.
import type { Page } from 'playwright-core';
import { SCRIPT, type Site } from '../../test/support/pages.js';
import { keyLatencies } from './measures.js';

/** The same rules and the same keys, alone and against the bot's top level. */
export function versusPages(site: Site) {
  return {
    solo: site.page(`${SCRIPT}<tetris-game rules="modern"></tetris-game>`),
    match: site.page(`${SCRIPT}<tetris-match bot-level="5"></tetris-match>`),
  };
}

/** Only changes to the player's own board count, since the bot's moves change the page too. */
export async function playersLatencies(page: Page): Promise<number[]> {
  const board = page.locator('tetris-board').first();
  await page.getByRole('application').waitFor();
  await page.evaluate(() => document.querySelector('tetris-game, tetris-match').start());
  const element = await board.elementHandle();
  await page.waitForFunction(({ service }) => service.state?.timeMs > 0, element);
  const latencies = await keyLatencies(page, board);
  const botsPieces = await page.evaluate(
    () => document.querySelector('tetris-match')?.services[1].state.pieces,
  );
  if (botsPieces < 10) throw new Error(`The bot placed only ${botsPieces} pieces.`);
  if (await board.evaluate(({ service }) => service.phase !== 'playing' || service.state.over))
    throw new Error('The player stopped playing.');
  return latencies;
}
