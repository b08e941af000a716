// embed.html with each tag, and with colours in its query.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { root } from '../../scripts/root.js';
import { DIST, startSite, type Site } from '../support/pages.js';
import { THREE_PAGES } from './fumens.js';
import { eventually, parts, rowsOf, useVisitor } from './visitor.js';

const visitor = useVisitor();

/** The frame's origin, under the documented policy but for requests, which the frame has to refuse by itself. */
let files: Site;
before(async () => {
  files = await startSite();
  files.file('/dist/cdn/embed.html', readFileSync(join(DIST, 'cdn/embed.html')), {
    'content-type': 'text/html',
    'content-security-policy': "default-src 'self'; connect-src *; media-src *",
  });
});
after(() => files.close());

async function embed(query: string, { size = [500, 420], onLoad = [] } = {}) {
  const { page, problems } = await visitor.open(
    visitor.site
      .page(`<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>
      <iframe src="${files.origin}/dist/cdn/embed.html?origin=${visitor.site.origin}&${query}"
        style="width: ${size[0]}px; height: ${size[1]}px; border: 0"
        onload='${JSON.stringify(onLoad)}.forEach((data) => contentWindow.postMessage(data, "*"))'></iframe>`),
  );
  const frame = page.frames()[1];
  await frame.locator('body > *').waitFor();
  const hear = (type: string) =>
    page
      .waitForFunction((type) => heard.find((data) => data.type === type), type)
      .then(async (found) => (await found.jsonValue()).detail);
  const requests = () =>
    frame.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const property = (name: string) =>
    frame.evaluate((name) => document.documentElement.style.getPropertyValue(`--tetris-${name}`), name);
  return { page, frame, problems, hear, requests, property };
}

const PUZZLE = 'tag=puzzle&stack=XXX....XXX&queue=I&goal=perfect';

for (const query of [
  'tag=diagram&stack=XXXX..XXXX&rows=12&caption=A well with a gap in its floor',
  'tag=Diagram&fumen=v115@vhFRQJKpBTtBvsBUmBGhB',
  PUZZLE,
  'tag=match',
  'tag=room',
  'tag=replay&src=/demo/replay.json',
  'tag=tetris-scoreboard&storage=/demo/scores.json',
]) {
  test(`${query} is centred, whole, and as large as fits, also after a resize`, async () => {
    const { page, frame } = await embed(query, { size: [340, 560] });
    await frame.locator('[part~=well], [part~=row], [part~=create-button]').first().waitFor();
    const fit = () =>
      frame.locator('body > *').evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const { scrollWidth, scrollHeight } = document.documentElement;
        return {
          whole: scrollWidth <= innerWidth && scrollHeight <= innerHeight,
          centred: Math.hypot(2 * left + width - innerWidth, 2 * top + height - innerHeight) < 2,
          large: Math.max(width / innerWidth, height / innerHeight) > 0.93,
        };
      });
    await eventually(fit, { whole: true, centred: true, large: true });
    await page.locator('iframe').evaluate(({ style }) => (style.cssText += 'width: 1000px; height: 440px'));
    await frame.waitForFunction('innerWidth === 1000');
    await eventually(fit, { whole: true, centred: true, large: true });
  });
}

test('a diagram loads no game, and reads a fumen that is not escaped', async () => {
  const { frame, requests } = await embed(`tag=diagram&fumen=${THREE_PAGES}`);
  await parts(frame, 'tile').first().waitFor();
  assert.doesNotMatch((await requests()).join(), /cdn\/tetris/);
});

test('an unknown tag gives a message that lists the tags', async () => {
  const { frame, problems } = await embed('tag=<b>board');
  const message = 'There is no tag "<b>board". Use game, diagram, puzzle, match, room, replay, scoreboard.';
  assert.equal(await frame.locator('body').innerText(), message);
  assert.match(problems.splice(0).join(), /There is no tag/);
});

test('every colour of the reference is taken, also after an unescaped #', async () => {
  const { modules } = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
  const game = modules.flatMap((one) => one.declarations).find((one) => one.tagName === 'tetris-game');
  const names = game.cssProperties
    .map(({ name }) => name.replace('--tetris-', ''))
    .filter((name) => !/image|radius|font|tile-/.test(name));
  const { frame, property } = await embed(
    `${names.map((name) => `${name}=#c00`).join('&')}&background=036&ghost=off&radius=0&tileRadius=50%&well=RGB(1, 2, 3);`,
  );
  for (const name of names)
    assert.equal(await property(name), { background: '#036', well: 'rgb(1, 2, 3)' }[name] ?? '#c00', name);
  assert.deepEqual([await property('radius'), await property('tile-radius')], ['0px', '50%']);
  assert.equal(await frame.locator('tetris-game').getAttribute('ghost'), 'off');
  for (const box of [frame.locator('html'), parts(frame, 'frame')])
    assert.equal(await box.evaluate((box) => getComputedStyle(box).backgroundColor), 'rgb(0, 51, 102)');
});

test('a real fragment is no part of the query', async () => {
  const { frame } = await embed('theme=dark#top');
  assert.equal(await frame.locator('tetris-game').getAttribute('theme'), 'dark');
});

test('what is no plain colour or length is reported, and not set', async () => {
  const bad = {
    accent: 'reddish',
    background: 'var(--x, url(/a.png))',
    well: 'rgb(var(--x, image-set("/a.png" 1x)))',
    panel: 'v\\61r(--x)',
    text: 'env(x, red)',
    radius: 'var(--x)',
    'tile-radius': '-1',
    'piece-t-image': 'url(/a.png)',
  };
  const { frame, problems, hear } = await embed(String(new URLSearchParams(bad)));
  assert.match((await hear('tetris-error')).message, /accent="reddish" is not allowed.*Use a colour/);
  assert.equal(await frame.locator('html').getAttribute('style'), null);
  await eventually(() => problems.length, Object.keys(bad).length);
  problems.length = 0;
});

test('a replay or a sound on another origin is refused, however it is written', async () => {
  const { host } = new URL(visitor.site.origin);
  for (const start of ['http://', '\u00a0//', '\\\t\\']) {
    const file = encodeURIComponent(`${start}${host}/a`);
    for (const query of [`tag=replay&src=${file}`, `sound&sounds=move: /a.mp3; lock: url('${file}')`]) {
      const { frame, hear, problems } = await embed(query);
      assert.match((await hear('tetris-error')).message, /loads nothing from another origin/);
      assert.equal(await frame.locator('body > :is([src], [sounds])').count(), 0);
      await eventually(() => problems.splice(0).length, 1);
    }
  }
});

test('a scoreboard on another origin’s store does not use the remembered name', async () => {
  const device = await visitor.device();
  const { page } = await visitor.open(`${files.origin}/dist/cdn/embed.html`, device);
  await page.getByRole('textbox').fill('Ada');
  await page.close();
  const entries = [{ name: 'Max', score: 300 }];
  for (const site of [files, visitor.site])
    site.route('/table', () => Response.json(entries, { headers: { 'access-control-allow-origin': '*' } }));
  for (const [site, name] of [
    [files, 'Ada'],
    [visitor.site, ''],
  ] as const) {
    const url = `${files.origin}/dist/cdn/embed.html?tag=scoreboard&storage=${site.origin}/table`;
    const { page } = await visitor.open(url, device);
    await eventually(() => rowsOf(page), ['1 Max 300']);
    assert.equal(await page.locator('body > *').evaluate(({ service }) => service.settings.player), name);
  }
});

test('each tag obeys what is posted at the frame’s load event, and posts its events', async () => {
  const posting = (query: string, ...onLoad: object[]) => embed(query, { onLoad });
  const game = await posting('', { command: 'start' });
  await game.hear('tetris-start');
  const puzzle = await posting(PUZZLE, { command: 'act', action: 'hardDrop' });
  assert.deepEqual(await puzzle.hear('tetris-puzzle-over'), { solved: true });
  const match = await posting('tag=match', { command: 'start' }, { command: 'pause' });
  await match.hear('tetris-pause');
  const replay = await posting(
    'tag=replay&src=/demo/replay.json',
    { command: 'pause' },
    { command: 'seek', ms: 2000 },
  );
  await eventually(() => replay.frame.locator('tetris-replay').evaluate(({ position }) => position), 2000);
  const diagram = await posting('tag=diagram&stack=XX..', { command: 'start' });
  assert.match((await diagram.hear('tetris-error')).message, /A diagram takes none/);
  diagram.problems.length = 0;
});

test('text suits a given background and accent, whatever the device prefers', async () => {
  for (const [query, theme, onAccent] of [
    ['background=123&accent=ff0', 'dark', '#12141d'],
    ['background=white&accent=c00', 'light', '#fff'],
    ['background=123&theme=light&accent=c00&accent-text=0f0', 'light', '#0f0'],
  ]) {
    const { frame, property } = await embed(query);
    assert.deepEqual(
      [await frame.locator('tetris-game').getAttribute('theme'), await property('accent-text')],
      [theme, onAccent],
    );
  }
});
