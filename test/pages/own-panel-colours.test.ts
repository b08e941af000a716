import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/root.js';
import { parts, startGame, useVisitor } from './visitor.js';

const visitor = useVisitor();
const [documented] = /\.my-panel \{[^}]*\}/.exec(readFileSync(join(root, 'docs/service.md'), 'utf8'));

test('the documented CSS gives a page’s own panel the colours of ours, in both themes', async () => {
  const swatches = [0, 1, 2, 3, 4, 5, 6].map((colour) => `<i style="color: var(--colour-${colour})"></i>`);
  const { page } = await visitor.show(`<style>${documented} .my-panel { color-scheme: light dark }</style>
    <tetris-game layout="none" stack="IOTSZJL..." spawn="manual"></tetris-game>
    <tetris-board style="height: 400px"></tetris-board><tetris-clock></tetris-clock>
    <p class="my-panel">${swatches.join('')}<i style="color: var(--muted)"></i></p>`);
  await startGame(page);
  const styles = (locator, ...names) =>
    locator.evaluateAll(
      (all, names) => all.flatMap((one) => names.map((name) => getComputedStyle(one)[name])),
      names,
    );
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const clock = page.locator('tetris-clock');
    assert.deepEqual(
      await styles(page.locator('.my-panel'), 'backgroundColor', 'color', 'borderTopColor'),
      await styles(parts(clock, 'panel'), 'backgroundColor', 'color', 'outlineColor'),
    );
    assert.deepEqual(await styles(page.locator('.my-panel i'), 'color'), [
      ...(await styles(parts(page, 'well').locator('[part~=tile]:visible'), 'color')),
      ...(await styles(parts(clock, 'label'), 'color')),
    ]);
  }
});
