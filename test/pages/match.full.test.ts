import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { planMoves } from '../../src/bot/planner.js';
import { playReplay } from '../../src/engine.js';
import { SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import { button, eventually, painted, phone, useVisitor } from './visitor.js';

const visitor = useVisitor();

const POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const FIRST_PLAYERS_KEYS = {
  left: ['KeyA'],
  right: ['KeyD'],
  rotateCw: ['KeyW'],
  rotateCcw: ['KeyQ'],
  rotate180: ['KeyW', 'KeyW'],
  hardDrop: ['Space'],
};

const seatsOf = (page: Page) =>
  page.locator('tetris-match').evaluate(({ services }) =>
    services.map(({ phase, replay, state }) => {
      const { timeMs, pieces, over, incoming, sent } = state ?? {};
      return { phase, replay, timeMs, pieces, over, incoming, sent };
    }),
  );

const roundIsOn = (page: Page) =>
  until(async () => (await seatsOf(page)).every(({ timeMs, over }) => timeMs > 0 && !over), 20_000);

async function resize(page: Page, width: number, height: number) {
  await page
    .locator('tetris-match')
    .evaluate((match, css) => (match.style.cssText = css), `width: ${width}px; height: ${height}px`);
  await painted(page);
}

async function topOut(page: Page, place: number, key: string) {
  while (!(await seatsOf(page))[place].over) await page.keyboard.press(key);
}

test('two people play a whole match with real keys, watch a round again and have a rematch', async () => {
  const { page } = await visitor.show(
    `<tetris-match opponent="local" players="Ada, Max" seed="final"></tetris-match>
     <script>heard = []; for (const type of ['round', 'match-over', 'start', 'score', 'over'])
       addEventListener('tetris-' + type, ({ detail }) => heard.push([type, detail.winner, ...detail.wins]))</script>`,
  );
  await button(page, 'Start').click();
  await roundIsOn(page);

  for (let [ada] = await seatsOf(page); !ada.sent; [ada] = await seatsOf(page)) {
    assert.ok(ada.pieces < 100 && !ada.over, 'Ada never attacked');
    for (const key of planMoves(playReplay(ada.replay)).flatMap((move) => FIRST_PLAYERS_KEYS[move]))
      await page.keyboard.press(key);
  }
  const [{ sent }] = await seatsOf(page);
  await page
    .getByRole('group', { name: 'Max' })
    .getByLabel(new RegExp(`^${sent} rows? incoming`))
    .waitFor();
  await page.waitForTimeout(600);
  await page.keyboard.press('Enter');
  assert.equal(playReplay((await seatsOf(page))[1].replay).lastLock.risen, sent);
  await topOut(page, 1, 'Enter');
  await page.locator('[part~=notice]', { hasText: /Ada.* wins/ }).waitFor();

  await roundIsOn(page);
  await topOut(page, 1, 'Enter');
  await button(page, 'Rematch').waitFor();
  assert.deepEqual(await page.evaluate('heard'), [
    ['round', 0, 1, 0],
    ['round', 0, 2, 0],
    ['match-over', 0, 2, 0],
  ]);

  await button(page, 'Watch: Round 1').click();
  await page.getByRole('slider').press('End');
  assert.equal(await page.locator('[part~=wins] [part~=value]').innerText(), '0 – 0');
  await eventually(() => page.locator('.side .stat [part~=value]').allInnerTexts(), [String(sent), '0']);
  await button(page, 'Back').click();
  await button(page, 'Rematch').press('Enter');
  await eventually(async () => (await seatsOf(page)).map(({ pieces }) => pieces), [0, 0]);
  assert.equal(await page.evaluate('localStorage.length'), 0);
});

for (const opponent of ['local', 'bot']) {
  test(`no caption or key is cut in a match of any width: ${opponent}`, async () => {
    const { page } = await visitor.show(`<tetris-match opponent="${opponent}" lang="de"></tetris-match>`);
    await page.locator('[part~=start-button]').waitFor();
    const cutTexts = (texts: HTMLElement[]) =>
      texts.flatMap((text) => {
        const range = document.createRange();
        range.selectNodeContents(text);
        const holder = text.closest('.side .stat') ?? (text.getRootNode() as ShadowRoot).host;
        const [inner, outer] = [range.getBoundingClientRect(), holder.getBoundingClientRect()];
        return inner.left < outer.left || inner.right > outer.right ? text.textContent!.trim() : [];
      });
    for (const width of [216, 240, 320, 390, 452, 720, 1280]) {
      await page.setViewportSize({ width, height: 700 });
      await painted(page);
      const texts = page.locator(':is([part~=label], kbd):visible');
      assert.ok((await texts.count()) > 5);
      assert.deepEqual(await texts.evaluateAll(cutTexts), [], `at ${width} px`);
    }
  });
}

for (const [kind, script] of [
  ['module', SCRIPT],
  ['one-file script', '<script src="/dist/cdn/tetris.iife.js"></script>'],
]) {
  test(`under a strict content security policy, the bot of the ${kind} wins a match`, async () => {
    const markup = `${script}<tetris-match bot-level="5" first-to="1"></tetris-match>`;
    const { page } = await visitor.open(visitor.site.page(markup, { 'content-security-policy': POLICY }));
    await button(page, 'Start').click();
    await until(async () => (await seatsOf(page))[1].pieces >= 3, 20_000);
    await topOut(page, 0, 'Space');
    await page.locator('[part~=title]', { hasText: /Bot.* wins/ }).waitFor();
  });
}

test("on a phone the player's well is large, the bot's is small, and the touch buttons play", async () => {
  const { page } = await visitor.show('<tetris-match></tetris-match>', phone());
  await button(page, 'Start').tap();
  await roundIsOn(page);
  await button(page, 'Hard drop').tap();
  assert.equal((await seatsOf(page))[0].pieces, 1);

  for (const [width, height, leastWell] of [
    [390, 760, 200],
    [320, 568, 160],
    [760, 390, 140],
  ]) {
    await page.setViewportSize({ width, height });
    await painted(page);
    const [own, bots] = await Promise.all(
      (await page.locator('[part~=well]').all()).map((well) => well.boundingBox()),
    );
    assert.ok(
      own.width >= leastWell && bots.width >= 40 && bots.width < own.width / 2,
      `${own.width}, ${bots.width}`,
    );
    assert.ok(own.x >= 0 && own.x + own.width <= bots.x && bots.x + bots.width <= width);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), width);
  }
});

test('a low, wide box has two full wells, and no box cuts the name of the bot for its level', async () => {
  const { page } = await visitor.show('<tetris-match lang="fr"></tetris-match>');
  await page.locator('[part~=start-button]').click();
  for (const [width, height, areEqual] of [
    [600, 400, true],
    [480, 320, true],
    [500, 450, false],
  ]) {
    await resize(page, width, height);
    const [own, bots] = await page
      .locator('[part~=well]')
      .evaluateAll((wells) => wells.map((well) => well.clientWidth));
    const name = page.locator('[part~=wins]').getByText('Robot');
    const isCut = await name.evaluate(
      (text) => text.scrollWidth > text.clientWidth || text.offsetWidth > text.parentElement.clientWidth,
    );
    assert.deepEqual([own === bots, isCut], [areEqual, false], `at ${width} px`);
  }
});

for (const opponent of ['local', 'bot']) {
  test(`in a low box the card fits, and its lists of keys end on whole rows: ${opponent}`, async () => {
    const { page } = await visitor.show(`<tetris-match opponent="${opponent}"></tetris-match>`);
    await page.locator('[part~=keys]').first().waitFor();
    for (const [width, height] of [
      [200, 320],
      [320, 400],
      [800, 280],
    ]) {
      await resize(page, width, height);
      const hidden = await page
        .locator('[part~=menu]:visible')
        .evaluate((card) => card.scrollHeight - card.clientHeight);
      assert.equal(hidden, 0, `at ${width} px`);
      const lists = await page.locator('[part~=keys]').evaluateAll((lists) =>
        lists.map((list) => ({
          rows: list.clientHeight / parseFloat(getComputedStyle(list).lineHeight),
          scrolls: list.scrollHeight > list.clientHeight,
        })),
      );
      for (const { rows, scrolls } of lists)
        assert.ok(rows >= 1 && Number.isInteger(rows) && scrolls, `${rows} rows at ${width} px`);
    }
  });
}

test("a narrow box shows both players' names whole, above the wells", async () => {
  const { page } = await visitor.show('<tetris-match opponent="local" lang="es"></tetris-match>');
  await page.locator('[part~=start-button]').click();
  for (const width of [200, 280, 379, 380]) {
    await resize(page, width, 400);
    const { y: wellTop } = await page.locator('[part~=well]').first().boundingBox();
    const names = await page
      .locator('[part~=wins]')
      .getByText('Jugador')
      .evaluateAll((names) =>
        names.map((name) => ({
          isCut: name.scrollWidth > name.clientWidth,
          bottom: name.getBoundingClientRect().bottom,
        })),
      );
    assert.deepEqual(
      names.map(({ isCut, bottom }) => isCut || bottom > wellTop),
      [false, false],
      `at ${width} px`,
    );
  }
});

test('a low, wide box has room for long names', async () => {
  const { page } = await visitor.show(
    '<tetris-match opponent="local" players="Alexandra, Maximilian"></tetris-match>',
  );
  await button(page, 'Start').click();
  await resize(page, 900, 220);
  const areCut = await page
    .locator('[part~=wins] bdi')
    .evaluateAll((names) => names.map((name) => name.scrollWidth > name.clientWidth));
  assert.deepEqual(areCut, [false, false]);
});

test('a match that has loaded needs no network for its countdown, its pause or its result', async () => {
  const { page } = await visitor.show('<tetris-match first-to="1"></tetris-match><input>');
  await button(page, 'Start').waitFor();
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await button(page, 'Start').dblclick();
  await page.locator('[part~=countdown]').first().waitFor();
  await page.locator('body > input').click();
  await button(page, 'Resume').click();
  await roundIsOn(page);
  await topOut(page, 0, 'Space');
  await button(page, 'Watch: Round 1').click();
  await page.getByRole('slider').waitFor();
});
