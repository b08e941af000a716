import type { Page } from 'playwright-core';

export const phaseOf = (page: Page) => page.locator('tetris-game').evaluate((game) => game.phase);

/** Clicks Start, and drops pieces with real keys until the well is full. Returns the last state's figures. */
export async function playToGameOver(page: Page) {
  await page
    .getByRole('button', { name: /^(start|new game)/i })
    .first()
    .click();
  await page.waitForFunction(() => document.querySelector('tetris-game').phase === 'playing');
  const game = page.locator('tetris-game');
  while ((await phaseOf(page)) === 'playing') await page.keyboard.press('Space');
  return game.evaluate(({ phase, state }) => ({ phase, score: state?.score, pieces: state?.pieces }));
}
