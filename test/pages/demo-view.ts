// What a player on a phone can see of an example, as it is drawn.
import type { Locator } from 'playwright-core';

/** Runs in the page. */
function measure(example: HTMLElement, isPlayed: boolean) {
  const LEAST_BUTTON = 44;
  const LEAST_CELL = 12;

  const within = (root) =>
    [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((one) => [one, ...within(one)]);
  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;
  const holds = (outer, inner) => !!inner && (inner === outer || holds(outer, parentOf(inner)));
  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const partsOf = (root, name) => within(root).filter((one) => one.part.contains(name) && isShown(one));
  const nameOf = (one) => `${one.getAttribute('part') ?? one.localName} ${one.ariaLabel ?? one.id}`.trim();

  function topAt(x, y, root: DocumentOrShadowRoot = document) {
    const top = root.elementFromPoint(x, y);
    const inner = top?.shadowRoot && top.shadowRoot !== root && topAt(x, y, top.shadowRoot);
    return inner || top;
  }

  const faults: string[] = [];
  function checkOnScreen(element) {
    const { left, top, right, bottom, width, height } = boxOf(element);
    const beyond = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
    if (!isShown(element) || !width || !height) faults.push(`${nameOf(element)} is not shown`);
    else if (beyond > 0.6) faults.push(`${nameOf(element)} is ${Math.round(beyond)} px off the screen`);
    else return true;
  }
  /** A finger near each edge must land on `owner`. Where the element is clipped or covered, it does not. */
  function checkInReach(element, owner = element) {
    if (!checkOnScreen(element)) return;
    const { left, top, right, bottom } = boxOf(element);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const hits = [
      topAt(x, top + 3),
      topAt(x, bottom - 3),
      topAt(left + 3, y),
      topAt(right - 3, y),
      topAt(x, y),
    ];
    const other = hits.find((hit) => !holds(owner, hit));
    if (other) faults.push(`${nameOf(element)} is clipped, or covered by ${nameOf(other)}`);
  }
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.6 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.6;

  const boards = within(example).filter((one) => one.localName === 'tetris-board');
  const wells = boards.flatMap((board) => partsOf(board, 'well'));
  wells.forEach((well, place) => (isPlayed ? checkInReach(well, boards[place]) : checkOnScreen(well)));
  const cell = isPlayed ? boxOf(wells[0]).width / boards[0].service.settings.columns : Infinity;
  if (cell < LEAST_CELL) faults.push(`a cell is ${cell} px`);

  const buttons = partsOf(example, 'touch-button');
  if (isPlayed && buttons.length < 5) faults.push(`there are ${buttons.length} touch buttons`);
  for (const button of buttons) {
    // A disabled button lets touches through.
    if (button.disabled) checkOnScreen(button);
    else checkInReach(button);
    const size = Math.min(boxOf(button).width, boxOf(button).height);
    if (size < LEAST_BUTTON) faults.push(`${nameOf(button)} is ${Math.round(size)} px`);
    if (!button.ariaLabel || !button.innerText.trim()) faults.push(`${nameOf(button)} shows no name`);
  }

  const named = example.dataset.subject;
  const subjects = [...example.querySelectorAll(named || '*')].filter(
    (one) => named || (/-|^(output|button|iframe)$/.test(one.localName) && !one.closest('[hidden], [slot]')),
  );
  if (named && !subjects.length) faults.push(`nothing matches ${named}`);
  for (const subject of subjects) {
    // The touch buttons may stand on both sides of the well.
    if (partsOf(subject, 'touch-button').length) checkOnScreen(subject);
    else checkInReach(subject);
    if (!subject.matches('tetris-stats, tetris-clock, tetris-scoreboard')) continue;
    for (const figure of [...partsOf(subject, 'value'), ...partsOf(subject, 'row').slice(0, 1)])
      checkInReach(figure, subject);
  }
  // This finds what lets touches through, too.
  for (const slotted of [...example.querySelectorAll('[slot=overlay]')].filter(isShown)) {
    checkOnScreen(slotted);
    if (isPlayed && wells.some((well) => overlap(boxOf(well), boxOf(slotted))))
      faults.push(`${nameOf(slotted)} is over the well`);
  }
  return [...new Set(faults)];
}

/**
 * Lists what is off the screen, clipped, covered, too small or unnamed, among an example's wells, touch buttons and
 * subject. The subject is what its `data-subject` selects, or else every custom element, output, button and frame.
 */
export const faultsInView = (example: Locator, isPlayed: boolean): Promise<string[]> =>
  example.evaluate(measure, isPlayed);

/** The page's own screens that are too large for the board, which would cut them off. */
export const clippedScreens = (example: Locator): Promise<string[]> =>
  example.locator('[slot$=-screen]:not(slot):visible').evaluateAll((screens) => {
    const boxOf = (element) => (element.assignedSlot ? boxOf(element.assignedSlot) : element);
    const overflows = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    return screens.filter((screen) => overflows(boxOf(screen))).map(({ slot }) => slot);
  });
