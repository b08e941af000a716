// The recipe of a wall screen, against a real server. TETRIS_SHOTS=DIR keeps screenshots.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/root.js';
import { launchChromium, openPage, SCRIPT, startSite } from '../support/pages.js';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { drops } from '../support/submissions.js';
import { eventually, painted, parts } from './visitor.js';

const [site, browser] = await Promise.all([startSite(), launchChromium()]);
after(() => Promise.all([browser.close(), site.close()]));

const RECIPE = /## A wall screen[^]*?```html\n([^]*?)```/.exec(
  readFileSync(join(root, 'docs/recipes.md'), 'utf8'),
)[1];
const viewport = { width: 1920, height: 1080 };

async function openWall(storage, attributes = '', options = {}) {
  const { page } = await openPage(browser, 'about:blank', { viewport, ...options });
  // A Wednesday, shortly before midnight.
  if (attributes) await page.clock.install({ time: '2027-01-06T23:50:00Z' });
  const markup = RECIPE.replace('/scores', storage).replace('refresh="5"', `refresh="2" ${attributes}`);
  await page.goto(site.page(SCRIPT + markup));
  const says = (text) => eventually(async () => text.test(await parts(page, 'status').textContent()), true);
  return { page, says, has: (count) => eventually(() => parts(page, 'row').count(), count) };
}

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test('a wall fills the screen, marks a new row, and outlasts its server', async (t) => {
  const flags = ['--data', temporaryFolder()];
  let server = await startScoreboard(flags);
  t.after(() => server.stop());
  const restart = async () =>
    (server = await startScoreboard([...flags, '--port', new URL(server.url).port]));
  for (let n = 0; n < 10; n++) await server.post(drops(`game-${n}`, 1 + (n % 8), { name: `Player ${n}` }));
  await server.stop();

  const { page, says, has } = await openWall(server.url, '', { hasTouch: true });
  const shoot = (name) =>
    process.env.TETRIS_SHOTS && page.screenshot({ path: join(process.env.TETRIS_SHOTS, `wall ${name}.png`) });
  await says(/Offline/);
  await shoot('empty');
  await restart();
  await has(10);
  assert.equal(await parts(page, 'new-row').count(), 0);
  const boxes = await boxesOf(parts(page, 'row'));
  assert.ok(boxes[9].bottom > 950 && boxes[9].bottom < 1080, `the rows end at ${boxes[9].bottom}`);

  await server.post(drops('newcomer', 6, { name: 'Grace' }));
  await eventually(() => parts(page, 'new-row').locator('.name').allInnerTexts(), ['Grace']);
  await server.stop();
  await says(/^\s*Offline\.\s*$/);
  await shoot('offline');
  assert.deepEqual(await boxesOf(parts(page, 'row')), boxes);
  const scrolls = (all) =>
    all.some((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth);
  assert.equal(await page.locator('html, ol').evaluateAll(scrolls), false);
  await restart();
  await says(/^\s*$/);
});

test('a week’s wall keeps its rows through a midnight in an outage, and drops them with the week', async () => {
  let answer = () => Response.json([{ name: 'Ada', score: 100, date: '2027-01-06' }]);
  const { page, says, has } = await openWall(
    site.route('/week', () => answer()),
    'period="week"',
  );
  await has(1);
  answer = () => new Response('<h1>Bad gateway</h1>', { status: 502 });
  await page.clock.fastForward('20:00');
  await says(/could not be loaded/);
  await has(1);
  await page.clock.fastForward(5 * 86_400_000);
  await has(0);
  answer = () => Response.json([{ name: 'Bo', score: 100, date: '2027-01-11' }]);
  await has(1);
  assert.equal(await parts(page, 'new-row').count(), 0);
});

test('--tetris-font-size scales each panel in a page’s own layout, and nothing that its box sizes', async () => {
  const own = ['stats', 'clock', 'preview', 'controls', 'messages', 'scoreboard'].map(
    (name) => `<tetris-${name} style="width: 20em"></tetris-${name}>`,
  );
  const boxed =
    '<tetris-puzzle stack="XXXX..XXXX" queue="OT" goal="lines:1"></tetris-puzzle><tetris-match></tetris-match><tetris-game></tetris-game>';
  const { page } = await openPage(
    browser,
    site.page(`${SCRIPT}<main>${boxed}</main><aside><tetris-game>${own.join('')}</tetris-game></aside>`),
    { viewport },
  );
  for (const tag of ['match', 'puzzle'])
    await page.locator(`tetris-${tag} tetris-preview`).first().waitFor({ state: 'attached' });
  await painted(page);
  const measure = () =>
    Promise.all(['main', 'aside'].map((area) => boxesOf(parts(page.locator(area), 'panel'))));
  const [boxedBefore, ownBefore] = await measure();
  await page.addStyleTag({ content: 'body { --tetris-font-size: 42px } aside { font-size: 3em }' });
  await painted(page);
  const [boxedAfter, ownAfter] = await measure();
  assert.deepEqual(boxedAfter, boxedBefore);
  const scales = ownAfter.map(({ height }, at) => height / ownBefore[at].height);
  assert.ok(scales.length === 6 && scales.every((scale) => Math.abs(scale - 3) < 0.15), scales.join());
});
