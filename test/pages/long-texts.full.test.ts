import assert from 'node:assert/strict';
import { test } from 'node:test';
import { geometryOf } from './geometry.js';
import { eventually, painted, parts, phone, rowsOf, useVisitor } from './visitor.js';

const visitor = useVisitor();

const showLongFigures = (page) =>
  page.locator('tetris-game').evaluate((game) => {
    const other = new game.service.constructor({ goal: game.goal });
    other.start();
    game.service.spectate({ ...other.state, score: 123_456_789, lines: 1234, timeMs: 4_000_000 });
    other.stop();
  });

const table = (rows: object[]) =>
  visitor.site.file('/best.json', JSON.stringify(rows), { 'content-type': 'application/json' });

/** The texts of the numbers that reach outside their panel. */
async function cutNumbers(page) {
  await painted(page);
  return page.locator('.figure > *').evaluateAll((numbers) =>
    numbers.flatMap((number) => {
      const [own, panel] = [number, number.getRootNode().host].map((one) => one.getBoundingClientRect());
      return own.left < panel.left || own.right > panel.right ? number.textContent : [];
    }),
  );
}

for (const lang of ['de', 'ar']) {
  test(`long numbers shrink to fit a phone's layout and a narrow column, in "${lang}"`, async () => {
    const onPhone = await visitor.show(
      `<tetris-game lang="${lang}" goal="lines:10000"></tetris-game>`,
      phone(320, 640),
    );
    await showLongFigures(onPhone.page);
    assert.deepEqual((await geometryOf(onPhone.page)).faults, []);

    const { page } = await visitor.show(`<tetris-game lang="${lang}" style="width: 110px">
      <tetris-stats></tetris-stats><tetris-clock></tetris-clock>
      <tetris-scoreboard storage="${table([{ name: 'Ada', score: 987_654_321 }])}"></tetris-scoreboard>
    </tetris-game>`);
    await showLongFigures(page);
    await parts(page, 'row').waitFor();
    assert.deepEqual([await page.locator('.figure').count(), await cutNumbers(page)], [6, []]);
    assert.ok((await page.getByText('Ada').boundingBox()).width > 20);
  });
}

test('a long name in the other direction loses its end, not its beginning', async () => {
  const storage = table([{ name: 'Maximiliane Musterfrau', score: 1 }]);
  const { page } = await visitor.show(
    `<tetris-scoreboard lang="ar" style="width: 130px" storage="${storage}"></tetris-scoreboard>`,
  );
  await page.locator('[part~="panel"][dir="rtl"] [part~="row"]').waitFor();
  const [start, end] = await page.getByText('Maximiliane').evaluate((name) => {
    const range = new Range();
    range.selectNodeContents(name);
    const [text, box] = [range, name].map((one) => one.getBoundingClientRect());
    return [text.left - box.left, text.right - box.right];
  });
  assert.ok(Math.abs(start) < 1 && end > 1, `${start}, ${end}`);
});

test('a long table scrolls, and leaves the messages their place', async () => {
  const rows = Array.from({ length: 20 }, (_, place) => ({ name: 'Ada', score: 100 + place }));
  const { page } = await visitor.show(`<tetris-game top="20" storage="${table(rows)}"></tetris-game>`);
  await eventually(async () => (await rowsOf(page)).length, 20);
  const [frame, messages] = await Promise.all(
    ['frame', 'messages'].map((name) => parts(page, name).boundingBox()),
  );
  assert.ok(messages.height > 50 && messages.y + messages.height < frame.y + frame.height);
});

test('controls in a short box scroll to the one that has the focus', async () => {
  const { page } = await visitor.show(
    '<tetris-controls style="width: 200px; height: 100px"></tetris-controls>',
  );
  await page.getByRole('switch').focus();
  const [box, control] = await Promise.all([
    page.locator('tetris-controls').boundingBox(),
    page.getByRole('switch').boundingBox(),
  ]);
  assert.ok(control.y + control.height <= box.y + box.height);
});

/** Runs in the page: the words of the side panels and touch buttons that are split over two lines, or leave their box. */
function brokenWords(elements) {
  return elements.flatMap((element) => {
    const box = element.getBoundingClientRect();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const lines = [...range.getClientRects()];
        const outside = lines.some(
          ({ left, right, bottom }) =>
            left < box.left - 1 || right > box.right + 1 || bottom > box.bottom + 3,
        );
        if (lines.length > 1 || outside) broken.push(word);
      }
    }
    return broken;
  });
}

test('no caption or button beside the well breaks or loses a word, from 200 px up', async () => {
  const { page } = await visitor.show(
    '<tetris-game goal="dig:10" spawn="manual"></tetris-game>',
    phone(800, 800),
  );
  const game = page.locator('tetris-game');
  const texts = page.locator(
    '[part~="more-button"], :is(tetris-preview, tetris-stats, tetris-clock, tetris-controls) :is([part~="label"], button)',
  );
  const broken: string[] = [];
  await parts(page, 'touch-button').first().waitFor();
  for (const lang of ['de', 'es', 'fr', 'ar']) {
    await game.evaluate((game, lang) => (game.lang = lang), lang);
    await page.locator(`tetris-stats [lang="${lang}"]`).waitFor();
    for (const width of [200, 288, 304, 374, 600]) {
      await game.evaluate((game, width) => (game.style.width = `${width}px`), width);
      await painted(page);
      broken.push(...(await texts.evaluateAll(brokenWords)).map((word) => `${word} at ${width} px`));
    }
  }
  assert.deepEqual(broken, []);
});
