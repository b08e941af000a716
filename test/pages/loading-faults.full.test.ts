// Loading where the network, the cache, the site's tools or the browser are not at their best.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { DIST, SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import { button, drop, eventually, gameOf, parts, startGame, stopGame, useVisitor } from './visitor.js';

const visitor = useVisitor();
const GAME = '<tetris-game></tetris-game>';
const built = (file: string) => readFileSync(join(DIST, 'cdn', file), 'utf8');
const JAVASCRIPT = { 'content-type': 'text/javascript; charset=utf-8' };

/** Fails on any problem but those of a file that did not come. */
function excuseFailedLoads(problems: string[]) {
  const others = problems.splice(0).filter((problem) => !/Failed to (load|fetch)|did not load/.test(problem));
  assert.deepEqual(others, []);
}

const configure = (page, name: string, value = '') =>
  page
    .locator('tetris-game')
    .evaluate((game, [name, value]) => game.setAttribute(name, value), [name, value]);

async function countLoadErrors(page) {
  await page.evaluate(`window.loadErrors = 0;
    addEventListener('tetris-error', ({ detail }) => (loadErrors += detail.code === 'load'))`);
  return () => page.evaluate('loadErrors');
}

function scoreServer(path: string) {
  const scores = new Map<string, number>();
  const url = visitor.site.route(path, async (request) => {
    if (request.method === 'GET') return Response.json([]);
    const { id, score } = await request.json();
    scores.set(id, score);
    return Response.json({}, { status: 201 });
  });
  return { url, received: () => [...scores.values()] };
}

async function finishGame(page) {
  await startGame(page);
  await drop(page, 2);
  await stopGame(page);
}

describe('a lazy file that failed offline', () => {
  it('loads at the next press of Settings, which does not open unasked', async () => {
    const { page, context, problems } = await visitor.show(GAME);
    const errors = await countLoadErrors(page);
    await context.setOffline(true);
    await button(page, 'Settings').click();
    await eventually(errors, 1);
    await context.setOffline(false);
    await page.waitForTimeout(300);
    assert.equal(await page.getByRole('dialog').count(), 0);
    await button(page, 'Settings').click();
    await page.getByRole('dialog').waitFor();
    excuseFailedLoads(problems);
  });

  it('loads at the next press of Watch, and Download needs none', async () => {
    const { page, context, problems } = await visitor.show('<tetris-game player="Ada"></tetris-game>');
    await finishGame(page);
    await button(page, 'Watch').waitFor();
    await page.waitForLoadState('networkidle');
    const errors = await countLoadErrors(page);
    await context.setOffline(true);
    await button(page, 'Watch').click();
    await eventually(errors, 1);
    await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    assert.equal(await errors(), 1);
    await context.setOffline(false);
    await button(page, 'Watch').click();
    await eventually(() => page.locator('tetris-replay').evaluate((viewer) => viewer.state?.score), 200);
    excuseFailedLoads(problems);
  });

  it('arrives by itself if it is still wanted: sound and a language', async () => {
    const { url, received } = scoreServer('/scores-offline');
    const { page, context, problems } = await visitor.show(GAME);
    await page.evaluate(`window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); }`);
    await context.setOffline(true);
    await configure(page, 'sound');
    await configure(page, 'storage', url);
    await configure(page, 'lang', 'de');
    await finishGame(page);
    await until(() => problems.some((problem) => problem.includes('lang="de"')));
    assert.deepEqual([await page.evaluate('notes'), received()], [0, []]);

    const sound = page.waitForResponse(/sound/);
    await context.setOffline(false);
    await eventually(received, [200]);
    await page.getByText('Punkte', { exact: true }).first().waitFor();
    await sound;
    await page.locator('tetris-game').evaluate((game) => game.start());
    await drop(page, 1);
    await page.waitForFunction('notes > 0');
    excuseFailedLoads(problems);
  });

  async function answersHeard(page) {
    await page.evaluate(`window.answers = [];
      for (const type of ['tetris-stored', 'tetris-refused'])
        addEventListener(type, ({ detail }) => answers.push(type + ' ' + detail.entry.score))`);
    return () => page.evaluate('answers');
  }

  it('tells the card and the page of a refusal, after a first game without the network', async () => {
    const url = visitor.site.route('/scores-refusing', (request) =>
      request.method === 'GET'
        ? Response.json([])
        : Response.json({ error: 'That name is reserved.' }, { status: 422 }),
    );
    const { page, context, problems } = await visitor.show(`<tetris-game storage="${url}"></tetris-game>`);
    await page.waitForLoadState('networkidle');
    const answers = await answersHeard(page);
    await context.setOffline(true);
    await finishGame(page);
    await page.locator('tetris-board').getByText('not sent yet').waitFor();
    await context.setOffline(false);
    await eventually(answers, ['tetris-refused 200']);
    await page.locator('tetris-board [part~=status]', { hasText: 'That name is reserved.' }).waitFor();
    await page.locator('tetris-board [part~=field]').waitFor();
    excuseFailedLoads(problems);
  });
});

it('a dialog that arrives after the player has started a game stays shut', async () => {
  const { page } = await visitor.show(GAME);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*settings*', (route) => held.then(() => route.continue()));
  await button(page, 'Settings').click();
  await startGame(page);
  release();
  await page.waitForFunction(() => customElements.get('tetris-settings-dialog'));
  await drop(page, 1);
  assert.deepEqual([await page.getByRole('dialog').count(), (await gameOf(page)).pieces], [0, 1]);
});

it('a cached script never runs the lazy files of a newer build, and its score is not lost', async () => {
  const { url, received } = scoreServer('/scores-mixed');
  const current = built('tetris.js');
  const [, build] = /tetris-elements\.build\.(\w+)/.exec(current);
  const script = current.replaceAll(build, '0000aaaa');
  visitor.site.route('/dist/cdn/cached.js', () => new Response(script, { headers: JAVASCRIPT }));
  visitor.site.requests.length = 0;
  const { page, problems } = await visitor.open(
    visitor.site.page(
      `${SCRIPT.replace('tetris.js', 'cached.js')}<tetris-game storage="${url}"></tetris-game>`,
    ),
  );
  await button(page, 'Settings').click();
  await page.getByText('Could not load').waitFor();
  await finishGame(page);
  assert.deepEqual(
    visitor.site.requests.filter((path) => path.includes(build)),
    [],
  );
  await eventually(received, [200]);
  excuseFailedLoads(problems);
});

it('with a query in the script’s URL, Settings opens under Trusted Types', async () => {
  const { page } = await visitor.open(
    visitor.site.page(SCRIPT.replace('.js', '.js?ver=6.8') + GAME, {
      'content-security-policy':
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    }),
  );
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
});

it('the classic script, joined with sloppy scripts into one file, leaves them sloppy', async () => {
  const joined = `${built('tetris.iife.js')}\noldPlugin = {};`;
  const { page } = await visitor.open(
    visitor.site.page(
      `<script src="${visitor.site.file('/joined.js', joined, JAVASCRIPT)}"></script>${GAME}`,
    ),
  );
  await startGame(page);
  assert.deepEqual(await page.evaluate('oldPlugin'), {});
});

const OLD_BROWSERS = {
  'custom states': 'delete ElementInternals.prototype.states',
  'round()': `{ const { supports } = CSS; CSS.supports = (...query) => !/round\\(/.test(query) && supports(...query) }`,
};
const SCRIPTS = [SCRIPT, '<script src="/dist/cdn/tetris.iife.js"></script>'];

for (const [feature, remove] of Object.entries(OLD_BROWSERS)) {
  it(`a browser without ${feature} shows the author’s fallback, or one line that says why`, async () => {
    for (const script of SCRIPTS) {
      const { page } = await visitor.open(
        visitor.site.page(`<script>${remove}</script>${script}
          <div><tetris-game><a href="/old">Play the old version</a></tetris-game></div>
          <div><tetris-game> <h2 slot="menu">League</h2> </tetris-game></div>
          <div><tetris-game><tetris-board></tetris-board><tetris-stats></tetris-stats></tetris-game></div>
          <div><tetris-board></tetris-board><tetris-clock></tetris-clock></div>
          <div><tetris-room></tetris-room></div>`),
      );
      const linesIn = (box) => box.getByText(/needs a newer browser/).count();
      const boxes = await page.locator('body > div').all();
      await eventually(() => Promise.all(boxes.map(linesIn)), [0, 1, 1, 1, 1]);
      assert.ok(await page.getByRole('link').isVisible());
      assert.equal(await page.getByText('League').isVisible(), false);
      assert.equal(await parts(page, 'well').count(), 0);
    }
  });
}

it('a replay that never ends is refused at 5 MB, and its download stops', async () => {
  let cancelled = false;
  const piece = new Uint8Array(65_536).fill(32);
  const endless = { pull: (stream) => stream.enqueue(piece), cancel: () => void (cancelled = true) };
  const url = visitor.site.route('/endless.json', () => new Response(new ReadableStream(endless)));
  const { page, problems } = await visitor.show(`<tetris-replay src="${url}"></tetris-replay>`);
  await page.getByText('is over 5 MB').waitFor();
  await until(() => cancelled);
  assert.match(problems.splice(0).join(), /endless\.json is over 5 MB/);
});
