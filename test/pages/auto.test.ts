// auto.js, in the template of a site that seldom shows a tag.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutShift, startSite } from '../support/pages.js';
import {
  button,
  DESKTOP,
  drop,
  eventually,
  gameOf,
  painted,
  parts,
  phone,
  startGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();
const AUTO = '<script src="/dist/cdn/auto.js"></script>';
const STACK = '<tetris-diagram stack="TTT......./.T.XXXXXXX"></tetris-diagram>';
const FUMEN = 'v115@vhFRQJKpBTtBvsBUmBGhB';
const spacer = (screens: number) => `<div style="height: ${screens * 100}vh"></div>`;

/** Opens a page. `files` has the scripts that it has asked for, without their build's hash. */
async function open(html: string, headers = {}) {
  const device = await visitor.device();
  const files: string[] = [];
  device.on('request', (request) => {
    if (request.resourceType() === 'script') files.push(/([\w-]+)[.\w]*\.js/.exec(request.url())[1]);
  });
  return { ...(await visitor.open(visitor.site.page(html, headers), device)), files };
}

const add = (page, html: string) =>
  page.evaluate((html) => document.body.insertAdjacentHTML('afterbegin', html), html);

test('a page without a tag in reach asks for nothing more, until one is a screen away', async () => {
  const { page, files } = await open(`${AUTO}<p hidden><tetris-game></tetris-game></p>${spacer(4)}${STACK}`);
  await page.waitForLoadState('networkidle');
  assert.deepEqual(files, ['auto']);
  await page.evaluate(() => scrollTo(0, innerHeight * 2.2));
  await parts(page, 'well').waitFor();
  assert.deepEqual(files, ['auto', 'diagram']);
});

test('a diagram takes one request, and a puzzle two, also from a fumen', async () => {
  const diagram = await open(`${AUTO}<tetris-diagram fumen="${FUMEN}"></tetris-diagram>`);
  await parts(diagram.page, 'steps').waitFor();
  assert.deepEqual(diagram.files, ['auto', 'diagram']);

  const { page, files } = await open(`${AUTO}<tetris-puzzle fumen="${FUMEN}"></tetris-puzzle>`);
  await parts(page, 'well').last().click();
  await drop(page, 1);
  assert.equal((await gameOf(page, 'tetris-puzzle')).pieces, 1);
  assert.deepEqual(files, ['auto', 'tetris', 'tetris-puzzle-controller']);
});

for (const type of ['', 'type="module"']) {
  test(`${type || 'a classic script'} serves tags that a router adds, from another origin, under a strict policy`, async (t) => {
    const cdn = await startSite();
    t.after(() => cdn.close());
    const policy = `default-src 'self'; script-src ${cdn.origin}`;
    const script = `<script ${type} src="${cdn.origin}/dist/cdn/auto.js"></script>`;
    const device = await visitor.device();
    await device.route(`${cdn.origin}/**`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'access-control-allow-origin': '*' },
      });
    });
    const { page } = await visitor.open(
      visitor.site.page(script, { 'content-security-policy': policy }),
      device,
    );
    await add(page, `<article><p>${STACK}</p></article>`);
    await parts(page, 'well').waitFor();
    await add(page, '<tetris-game></tetris-game>');
    await startGame(page);
    await drop(page, 1);
    assert.equal((await gameOf(page)).pieces, 1);
  });
}

test('a tag shows its own content while its code cannot load, which comes when the network returns', async () => {
  const { page, context, problems } = await open(AUTO);
  await context.setOffline(true);
  await add(page, STACK.replace('><', '>A fallback<'));
  await eventually(() => problems.some((problem) => /diagram\.js/.test(problem)), true);
  const showsFallback = () => page.evaluate(() => document.body.innerText.includes('A fallback'));
  assert.ok(await showsFallback());
  await context.setOffline(false);
  await parts(page, 'well').waitFor();
  assert.ok(!(await showsFallback()));
  problems.length = 0;
});

test("a game with panels inside shows the page's own content meanwhile", async () => {
  const device = await visitor.device();
  await device.route('**/tetris.js', () => {});
  const markup =
    '<tetris-game><h2>Our league</h2><script>0</script><tetris-board></tetris-board></tetris-game>';
  const { page } = await visitor.open(visitor.site.page(AUTO + markup), device);
  assert.ok(await page.getByText('Our league').isVisible());
  assert.equal((await page.locator('tetris-board').boundingBox()).height, 572);
});

const SIZED = [
  STACK,
  '<tetris-diagram stack="..../X.../X.../X.../X.../X..." caption="A caption that takes several lines"></tetris-diagram>',
  '<tetris-diagram stack="|X...|\n|XX..|"></tetris-diagram>',
  '<tetris-diagram stack="XXXX______" class="narrow"></tetris-diagram>',
  `<tetris-diagram stack="${'X'.repeat(29)}."></tetris-diagram>`,
  '<tetris-diagram fumen="v115@9gF8DeF8DeF8DeF8NeAgH" rows="12"></tetris-diagram>',
  '<tetris-diagram stack="XXXX______" hidden></tetris-diagram>',
  '<tetris-game>A fallback</tetris-game>',
  '<tetris-game layout="board" rules="modern" rows="8"></tetris-game>',
  '<tetris-game layout="compact" rows="10"></tetris-game>',
  '<tetris-game layout="none"></tetris-game>',
  '<tetris-game class="low"></tetris-game>',
  '<tetris-match></tetris-match>',
  '<tetris-room></tetris-room>',
  '<tetris-replay></tetris-replay>',
];
const STYLE =
  '<style>@layer site { .narrow { width: 100px } .low { height: 300px } } body { font: 22px/2 serif }</style>';

for (const [name, options] of Object.entries({ desktop: DESKTOP, phone: phone(360, 600) })) {
  /** Each tag's box before its code comes, and after. */
  async function boxesOf(tags: string[], isDrawn: (page) => Promise<unknown>) {
    const device = await visitor.device(options);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await device.route(/(diagram|tetris)\.js/, (route) => released.then(() => route.continue()));
    const markup = tags.map((tag) => `<div class="post">${tag}</div>`).join('');
    const { page } = await visitor.open(visitor.site.page(`${AUTO}${STYLE}${markup}<p>The end</p>`), device);
    const read = () =>
      page.locator('.post > *').evaluateAll((all) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
    await painted(page);
    const before = await read();
    release();
    await isDrawn(page);
    await painted(page);
    return { before, after: await read(), page };
  }

  test(`on a ${name}, a tag whose attributes give its size has it before its code`, async () => {
    const { before, after, page } = await boxesOf(SIZED, async (page) => {
      await eventually(() => parts(page.locator('tetris-diagram'), 'well').count(), 7);
      await page.locator('tetris-game').first().scrollIntoViewIfNeeded();
      await parts(page.locator('tetris-match'), 'menu').waitFor();
      await parts(page.locator('tetris-room'), 'menu').waitFor();
    });
    assert.deepEqual(before, after);
    assert.equal(await layoutShift(page), 0);
  });

  test(`on a ${name}, a puzzle has its size to within a tenth`, async () => {
    const puzzles = ['', 'rows="14"'].map(
      (rows) =>
        `<tetris-puzzle stack="XXX....XXX/XXX....XXX" queue="OO" goal="perfect" ${rows}></tetris-puzzle>`,
    );
    const { before, after } = await boxesOf(puzzles, (page) => button(page, 'Undo').waitFor());
    before
      .flat()
      .forEach((size, place) =>
        assert.ok(Math.abs(size / after.flat()[place] - 1) < 0.1, `${before} ${after}`),
      );
  });
}
