import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/root.js';
import { launchChromium, openPage, startSite } from '../support/pages.js';
import { gitUrl, installApp, pack, run } from './consumer.js';
import { playToGameOver } from './play.js';

it('has types that resolve for Node and for bundlers', () => {
  const entries = readdirSync(join(root, 'src/elements')).filter((folder) => folder.startsWith('tetris-'));
  const included = entries.map((tag) => `./elements/${tag}`).join(' ');
  const report = run(`npx attw "${pack()}" --profile esm-only --include-entrypoints ${included}`, root);
  assert.match(report, /elements\/tetris-board/);
});

for (const [title, source] of Object.entries({ 'npm pack': pack, 'a git URL': gitUrl })) {
  describe(`installed from ${title}`, () => {
    let app, site, browser;
    before(async () => {
      app = installApp('plain', source());
      site = await startSite({ '/app': app });
      browser = await launchChromium();
    });
    after(() => Promise.all([browser?.close(), site?.close()]));

    async function assertPlays(url) {
      const { page, problems } = await openPage(browser, url);
      const { phase, score, pieces } = await playToGameOver(page);
      assert.equal(phase, 'over');
      assert.ok(score > 0 && pieces >= 5, `${score} points from ${pieces} pieces`);
      await page
        .locator('tetris-scoreboard')
        .getByText(score.toLocaleString('en'), { exact: true })
        .first()
        .waitFor();
      assert.deepEqual(problems, []);
    }

    it('plays from the module script', () => assertPlays(`${site.origin}/app/module.html`));

    it('plays from the classic script, opened as a file', () =>
      assertPlays(pathToFileURL(join(app, 'classic.html')).href));

    it('plays through a bundler', async () => {
      run('npx vite build --base ./', app);
      await assertPlays(`${site.origin}/app/dist/index.html`);
    });

    it('type-checks, declarations included, in a page’s project', () => {
      run('npx tsc -p tsconfig.json', app);
    });

    it('type-checks and runs the server, and its command, without the server’s libraries', () => {
      const installed = readdirSync(join(app, 'node_modules'));
      assert.deepEqual(
        installed.filter((name) => /hono|^pg|^write-file/.test(name)),
        [],
      );
      assert.match(run('npx --no -- tetris-scoreboard --help', app), /--port/);
      run('npx tsc -p tsconfig.server.json', app);
      assert.equal(run('node out/server.js', app).trim(), '1 piece, 200 []');
    });
  });
}
