import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutShift, PLACEHOLDER, SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import {
  button,
  drop,
  eventually,
  gameOf,
  painted,
  parts,
  rowsOf,
  startGame,
  stopGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();
const CLASSIC = '<script src="/dist/cdn/tetris.iife.js"></script>';

/** Opens a page, and gives a way to read what it has asked for since the last reading. */
async function showWatched(markup: string) {
  const device = await visitor.device();
  const asked: string[] = [];
  device.on('request', (request) => request.isNavigationRequest() || asked.push(request.url()));
  const { page } = await visitor.show(markup, device);
  const newFiles = () => asked.splice(0).map((url) => url.replace(`${visitor.site.origin}/dist/cdn/`, ''));
  return { page, asked, newFiles };
}

const setAttribute = (page, name: string, value: string) =>
  page
    .locator('tetris-game')
    .evaluate((game, [name, value]) => game.setAttribute(name, value), [name, value]);

test('a bare tag asks for one script until its game starts, and for each other part at its first use', async () => {
  const { page, asked, newFiles } = await showWatched('<tetris-game></tetris-game>');
  await page.getByText('No scores yet.').waitFor();
  await page.waitForLoadState('networkidle');
  assert.deepEqual(newFiles(), ['tetris.js']);
  await startGame(page);
  await drop(page, 2);
  await stopGame(page);
  await eventually(() => rowsOf(page), ['1 No name 200']);

  const useDialog = (opener: string, content: string) => async () => {
    await button(page, opener).click();
    await page.getByRole('dialog').getByRole('slider', { name: content }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const openSettings = useDialog('Settings', 'Volume');
  const uses = {
    replay: useDialog('Watch', 'Position'),
    settings: () => button(page, 'OK').click().then(openSettings),
    sound: () => button(page, 'Sound').click(),
    'self-play': () => setAttribute(page, 'attract', ''),
    narration: () => setAttribute(page, 'narration', ''),
    http: () =>
      setAttribute(
        page,
        'storage',
        visitor.site.route('/none', () => Response.json([])),
      ),
    'language-de': () => setAttribute(page, 'lang', 'de'),
  };
  const loaded = newFiles();
  for (const [part, use] of Object.entries(uses)) {
    assert.ok(!loaded.join().includes(part), `${part} came early, in ${loaded}`);
    await use();
    await until(() => asked.join().includes(part), 10_000);
    loaded.push(...newFiles().filter((file) => file.endsWith('.js')));
  }
  await button(page, 'Neues Spiel').waitFor();
  assert.equal(loaded.filter((file) => file.includes('language')).length, 1);
  assert.equal(new Set(loaded).size, loaded.length, `a file came twice in ${loaded}`);
});

test('a game whose lazy files never come is still played to its end, and keeps its score', async () => {
  const { page, problems } = await visitor.show('<tetris-game></tetris-game>');
  await page.route('**/cdn/*', (route) => route.abort());
  await startGame(page);
  await drop(page, 2);
  await stopGame(page);
  await button(page, 'Play again').waitFor();
  await eventually(() => rowsOf(page), ['1 No name 200']);
  await page.unrouteAll();
  await page.reload();
  await eventually(() => rowsOf(page), ['1 No name 200']);
  assert.deepEqual(
    problems.splice(0).filter((problem) => !/Failed to (load|fetch)/.test(problem)),
    [],
  );
});

test('with a query in the script’s URL, the lazy files use that one copy', async () => {
  const { page } = await visitor.open(
    visitor.site.page(`${SCRIPT.replace('.js', '.js?ver=6.8')}<tetris-game></tetris-game>`),
  );
  visitor.site.requests.length = 0;
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  assert.deepEqual(
    visitor.site.requests.filter((path) => path.endsWith('/tetris.js')),
    [],
  );
});

const PAIRS = {
  'the module from two URLs': SCRIPT + SCRIPT.replace('.js', '.js?again'),
  'the classic script and the module': CLASSIC + SCRIPT,
};
for (const [pair, scripts] of Object.entries(PAIRS)) {
  test(`with ${pair}, a key makes one move, a game one entry, and the viewer opens`, async () => {
    const markup =
      '<tetris-game id="g" layout="compact"></tetris-game><tetris-scoreboard for="g"></tetris-scoreboard>';
    const { page } = await visitor.open(visitor.site.page(scripts + markup));
    await startGame(page);
    await drop(page, 1);
    assert.equal((await gameOf(page)).pieces, 1);
    await stopGame(page);
    await eventually(() => rowsOf(page), ['1 No name 100']);
    await button(page, 'Watch').click();
    await eventually(() => page.locator('tetris-replay').evaluate((viewer) => viewer.state?.score), 100);
  });
}

test('the classic script, added after the module, registers a store for the module’s game', async () => {
  const { page } = await visitor.show('<tetris-game storage="club:main"></tetris-game>');
  await page.addScriptTag({ url: '/dist/cdn/tetris.iife.js' });
  await page.evaluate(`TetrisElements.registerStorage('club', () => ({
    save: async () => {},
    watch: () => ({
      subscribe(observer) {
        observer.next({ entries: [{ id: 'a', name: 'Grace', score: 700 }], status: 'ready' });
        return { unsubscribe() {} };
      },
    }),
  }))`);
  await eventually(() => rowsOf(page), ['1 Grace 700']);
});

for (const viewport of [
  { width: 1100, height: 800 },
  { width: 360, height: 560 },
]) {
  test(`with the placeholder CSS nothing moves when the script arrives, at ${viewport.width} px`, async () => {
    const { page } = await visitor.open(
      visitor.site.page(`${PLACEHOLDER}<tetris-game></tetris-game><p id="below">Below</p>`),
      { viewport },
    );
    await painted(page);
    const before = await page.locator('#below').boundingBox();
    await page.addScriptTag({ url: '/dist/cdn/tetris.js', type: 'module' });
    await parts(page, 'menu').waitFor();
    await painted(page);
    assert.deepEqual(await page.locator('#below').boundingBox(), before);
    assert.equal(await layoutShift(page), 0);
  });
}
