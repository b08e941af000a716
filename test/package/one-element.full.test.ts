import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { root } from '../../scripts/root.js';
import { launchChromium, openPage, startSite } from '../support/pages.js';

const GAME_TAGS = ['board', 'clock', 'controls', 'game', 'messages', 'preview', 'scoreboard', 'stats'];
const TAGS = [...GAME_TAGS, 'diagram', 'match', 'puzzle', 'replay', 'room'];

/** What a host's bundler makes of `import 'specifier'`. */
async function bundleOf(specifier) {
  const entry = `import ${JSON.stringify(fileURLToPath(import.meta.resolve(specifier)))};`;
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    base: '/bundle/',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'app' ? '\0app' : null),
        load: (id) => (id === '\0app' ? entry : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app' } },
  });
  return output;
}

describe('a bundler that imports', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(() => Promise.all([browser?.close(), site?.close()]));

  async function load(specifier, markup) {
    const chunks = await bundleOf(specifier);
    site.requests.length = 0;
    const headers = { 'content-type': 'text/javascript' };
    const [url] = chunks.map(({ fileName, code }) => site.file(`/bundle/${fileName}`, code, headers));
    const { page, problems } = await openPage(
      browser,
      site.page(`<script type="module" src="${url}"></script>${markup}`),
    );
    const defined = await page.evaluate(
      (tags) => tags.filter((tag) => customElements.get(`tetris-${tag}`)),
      TAGS,
    );
    const loaded = chunks.filter(({ fileName }) => site.requests.includes(`/bundle/${fileName}`));
    return { page, problems, defined, modules: loaded.flatMap(({ moduleIds }) => moduleIds) };
  }

  it('one panel gets that panel, working, and no other element or feature', async () => {
    const { page, problems, defined, modules } = await load(
      'tetris-elements/elements/tetris-clock',
      '<tetris-clock></tetris-clock>',
    );
    await page.getByText('0:00').waitFor();
    assert.deepEqual(defined, ['clock']);
    assert.ok(modules.some((id) => id.includes('/elements/tetris-clock/')));
    const unwanted = /dist\/lib\/(elements\/tetris-(?!clock)|page\/(sound|gamepads)|bot|i18n\/languages)/;
    assert.deepEqual(
      modules.filter((id) => unwanted.test(id)),
      [],
    );
    assert.deepEqual(problems, []);
  });

  it('the game gets the panels that it renders', async () => {
    const { page, problems, defined } = await load(
      'tetris-elements/elements/tetris-game',
      '<tetris-game></tetris-game>',
    );
    await page.locator('tetris-board').waitFor();
    assert.deepEqual(defined, GAME_TAGS);
    assert.deepEqual(problems, []);
  });

  it('the room gets its menu, and its QR library only with the code that loads on first use', async () => {
    const specifier = 'tetris-elements/elements/tetris-room';
    const { page, problems } = await load(specifier, '<tetris-room></tetris-room>');
    await page.getByRole('button', { name: 'Create a room' }).waitFor();
    assert.deepEqual(problems, []);
    const isLazy = (id) => /lean-qr|dist\/lib\/(game\/room|rooms)\//.test(id);
    assert.deepEqual((await load(specifier, '')).modules.filter(isLazy), []);
  });

  for (const script of ['tetris.js', 'diagram.js']) {
    it(`dist/cdn/${script} gets its lazy files too`, async () => {
      const { page, problems } = await load(
        `tetris-elements/dist/cdn/${script}`,
        '<tetris-diagram lang="de" fumen="v115@vhFRQJKpBTtBvsBUmBGhB"></tetris-diagram>',
      );
      await page.getByRole('button', { name: 'Nächste Seite' }).waitFor();
      assert.deepEqual(problems, []);
    });
  }

  it('the main entry, for its effect alone, gets every tag', async () => {
    assert.deepEqual((await load('tetris-elements', '')).defined, TAGS);
  });
});
