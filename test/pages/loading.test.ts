import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutShift, PLACEHOLDER, SCRIPT } from '../support/pages.js';
import { until } from '../support/until.js';
import {
  button,
  DESKTOP,
  drop,
  eventually,
  gameOf,
  painted,
  parts,
  phone,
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

test('a whole game asks for one script, and for each optional feature at its first use', async () => {
  const { page, asked, newFiles } = await showWatched('<tetris-game></tetris-game>');
  await page.getByText('No scores yet.').waitFor();
  await page.waitForLoadState('networkidle');
  await startGame(page);
  await drop(page, 2);
  await stopGame(page);
  await eventually(() => rowsOf(page), ['1 No name 200']);
  assert.deepEqual(newFiles(), ['tetris.js']);

  const useDialog = (opener: string, content: string) => async () => {
    await button(page, opener).click();
    await page.getByRole('dialog').getByRole('slider', { name: content }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const openSettings = useDialog('Settings', 'Volume');
  const uses = {
    replay: useDialog('Watch', 'Position'),
    settings: () => button(page, 'Menu').click().then(openSettings),
    sound: () => button(page, 'Sound').click(),
    'self-play': () => setAttribute(page, 'attract', ''),
    narration: () => setAttribute(page, 'narration', ''),
    'language-de': () => setAttribute(page, 'lang', 'de'),
  };
  const loaded = [];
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

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: phone() })) {
  test(`on a ${name}, a whole game is played, continued and kept with no network after the script`, async () => {
    const { page, context, problems } = await visitor.show(
      '<tetris-game storage="/away"></tetris-game>',
      device,
    );
    const scripts = [];
    page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
    await context.setOffline(true);
    const dropOne = () => (device.hasTouch ? button(page, 'Hard drop').tap() : drop(page, 1));
    await startGame(page);
    await dropOne();
    await button(page, 'Pause').click();
    await button(page, 'Resume').waitFor();
    assert.deepEqual(scripts.splice(0), []);

    await context.setOffline(false);
    await page.reload();
    await context.setOffline(true);
    await startGame(page, 'Continue');
    while ((await gameOf(page)).phase === 'playing') await dropOne();
    await parts(page, 'menu').getByRole('textbox').fill('Ada');
    await parts(page, 'menu').getByText('not sent yet').waitFor();
    for (const tool of ['Play again', 'Watch', 'Download']) await button(page, tool).waitFor();
    assert.deepEqual(scripts, [`${visitor.site.origin}/dist/cdn/tetris.js`]);
    assert.deepEqual(
      problems.splice(0).filter((problem) => !/Failed to load resource/.test(problem)),
      [],
    );
  });
}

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
