// Measures a game as it is drawn, by its public parts.
import type { Page } from 'playwright-core';
import { painted } from './visitor.js';

/** Runs in the page. */
function measure(selector) {
  const game = document.querySelector(selector);
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) => [
      one,
      ...(one.shadowRoot ? within(one.shadowRoot) : []),
    ]);
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const ancestorsOf = (element) =>
    element === game ? [] : [parentOf(element), ...ancestorsOf(parentOf(element))];
  const boxOf = (element) => element.getBoundingClientRect();
  const shown = within(game.shadowRoot).filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && boxOf(element).width > 1,
  );
  const having = (...names) => shown.filter((element) => names.some((name) => element.part.contains(name)));
  const inPart = (element, name) => ancestorsOf(element).some((ancestor) => ancestor.part.contains(name));
  const nameOf = (element) =>
    `${element.part} "${element.ariaLabel ?? element.textContent.trim().slice(0, 20)}"`;
  const sticksOut = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    ) > 0.6;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.6 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.6;

  const faults = [];
  const blocks = [
    ...having('well', 'next', 'hold', 'stats', 'clock', 'scoreboard', 'controls', 'messages'),
    ...having('button').filter(
      (one) => !['board', 'controls', 'scoreboard'].some((name) => inPart(one, name)),
    ),
  ];
  for (const block of [...having('frame'), ...blocks]) {
    if (sticksOut(boxOf(block), boxOf(game))) faults.push(`${nameOf(block)} is outside the box`);
  }
  blocks.forEach((a, place) => {
    for (const b of blocks.slice(place + 1)) {
      if (overlap(boxOf(a), boxOf(b))) faults.push(`${nameOf(a)} overlaps ${nameOf(b)}`);
    }
  });

  // A figure's box is only an estimate of its text.
  const inkOf = (element) => {
    const range = new Range();
    range.selectNodeContents(element.querySelector('.figure > *') ?? element);
    const [{ left, right }, { top, bottom }] = [range.getBoundingClientRect(), boxOf(element)];
    return element.part.contains('value') ? { left, right, top, bottom } : boxOf(element);
  };
  const nextTiles = having('tile').filter((tile) => inPart(tile, 'next'));
  for (const needed of [...having('value', 'button'), ...nextTiles.slice(0, 4)]) {
    const clippers = ancestorsOf(needed).filter((one) => getComputedStyle(one).overflow !== 'visible');
    if (clippers.some((clipper) => sticksOut(inkOf(needed), boxOf(clipper))))
      faults.push(`${nameOf(needed)} is cut off`);
  }

  const [well] = having('well');
  const cell = well ? boxOf(well).width / game.columns : 0;
  if (cell % 1) faults.push(`a cell is ${cell} px, which is not sharp`);
  for (const { width, height } of having('tile')
    .filter((tile) => inPart(tile, 'well'))
    .map(boxOf)) {
    if (Math.abs(width - cell) + Math.abs(height - cell) > 0.01)
      faults.push(`a tile is ${width} × ${height} px`);
  }

  const { left, top, right, bottom, width, height } = boxOf(game);
  return {
    faults: [...new Set(faults)],
    cell,
    box: { left, top, right, bottom, width, height },
    showsNext: nextTiles.length >= 4,
    showsScore: having('value').some((value) => inPart(value, 'stats')),
    touchButtons: having('touch-button').map((one) => ({
      name: one.ariaLabel,
      size: Math.min(boxOf(one).width, boxOf(one).height),
    })),
  };
}

/** `faults` lists whatever is outside the game's box, overlaps, is cut off, or is not square and sharp. */
export async function geometryOf(page: Page, selector = 'tetris-game') {
  await page.locator(`${selector} [part~="well"]`).waitFor();
  await painted(page);
  return page.evaluate(measure, selector);
}
