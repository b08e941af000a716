// What must hold on every page of the demo, on any device.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after } from 'node:test';
import { createContest } from '../../demo/contest-server.js';
import { buildReactPage } from '../../scripts/demo/react-page.js';
import { root } from '../../scripts/root.js';
import type { Site } from '../support/pages.js';
import { temporaryFolder } from '../support/scoreboard.js';
import { assertSurvivesMarkdown } from './demo-listing.js';
import { eventually, painted, parts } from './visitor.js';

await buildReactPage();
const contest = await createContest({ data: temporaryFolder(), log() {} });
after(() => contest.close());

export const DEMO_PAGES = readdirSync(join(root, 'demo')).filter((file) => file.endsWith('.html'));

/** The button that starts or resumes, on the page's own screen or on a card. */
export const START = '[data-tetris=start], [part~=menu] [part~=primary-button]';

/** What shows that an example has loaded: a well, a table's row, or a room's menu. */
export const SHOWN = '[part~=well], [part~=row], [part~=create-button]';

const ELSEWHERE = ['../docs/index.html', '../docs/rooms.html', '../dist/cdn/tetris.iife.js'];

/** Waits for the example, in the page or its frame, and for its source. */
async function assertShowsExample(page) {
  const view = (await page.locator('iframe').count()) > 0 ? page.frameLocator('iframe') : page;
  await view.locator(SHOWN).first().waitFor();
  assert.match(await page.locator('.listing code').first().innerText(), /<tetris-|embed\.html/);
  (await page.locator('.listing.html code').allTextContents()).forEach(assertSurvivesMarkdown);
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What `npm start` runs behind the pages. */
export function serveBackEnds({ route }: Site) {
  route('/scores', () => Response.json([{ name: 'Ada', score: 1200 }]));
  for (const path of ['/contest/user', '/contest/scores']) route(path, contest.fetch);
}

export async function auditDemoPage(visitor, file: string, options) {
  const { origin } = visitor.site;
  serveBackEnds(visitor.site);
  const device = await visitor.device(options);
  const foreign: string[] = [];
  device.on('request', (request) => request.url().startsWith(origin) || foreign.push(request.url()));
  const { page } = await visitor.open(`${origin}/demo/${file}`, device);

  await assertShowsExample(page);
  await eventually(() => page.getByText('Loading…').count(), 0);
  await painted(page);
  assert.deepEqual(await parts(page, 'hint').allInnerTexts(), []);
  assert.ok(
    (await page.locator(`nav a[href="${file}"][aria-current]`).count()) > 0,
    'it is not in the navigation',
  );
  const links = await page.locator('a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual(
    links.filter((link) => ![...DEMO_PAGES, ...ELSEWHERE].includes(link)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);

  await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
  assert.deepEqual(violations, []);
  assert.deepEqual(foreign, []);
  return page;
}
