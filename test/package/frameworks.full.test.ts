import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium, openPage, startSite } from '../support/pages.js';
import { installApp, pack, run } from './consumer.js';
import { phaseOf, playToGameOver } from './play.js';

const tarball = pack();

for (const name of ['react', 'vue']) {
  describe(`in a ${name} app`, () => {
    let app, site, browser;
    before(async () => {
      app = installApp(name, tarball);
      // The development build, in which StrictMode runs effects twice and Lit and both frameworks warn.
      run('npx vite build --base ./', app, { NODE_ENV: 'development' });
      site = await startSite({ '/app': join(app, 'dist') });
      browser = await launchChromium();
    });
    after(() => Promise.all([browser?.close(), site?.close()]));

    async function open(test) {
      const { page, context, problems } = await openPage(browser, `${site.origin}/app/index.html`);
      await test(page, page.locator('tetris-game'));
      assert.deepEqual(
        problems.filter((problem) => !problem.startsWith('Lit is in dev mode')),
        [],
      );
      await context.close();
    }

    it('accepts right types and refuses wrong ones', () => void run('npm run typecheck', app));

    it('passes attributes and properties, and follows a change', () =>
      open(async (page, game) => {
        const settings = await game.evaluate(({ rules, startLevel, ghost, storage }) => ({
          rules,
          startLevel,
          ghost,
          storage: typeof storage.save,
        }));
        assert.deepEqual(settings, { rules: 'modern', startLevel: 3, ghost: false, storage: 'function' });
        await page.getByRole('button', { name: 'Darken' }).click();
        await page.waitForFunction(() => document.querySelector('tetris-game').theme === 'dark');
      }));

    it('hears each event once, and saves to the app’s store', () =>
      open(async (page) => {
        const { score } = await playToGameOver(page);
        await page.locator('#log').getByText('saved').waitFor();
        const log = await page.locator('#log li').allTextContents();
        assert.deepEqual(log.sort(), [`over ${score}`, `saved ${score}`, 'start']);
      }));

    it('ends the game on unmount, and mounts a fresh one', () =>
      open(async (page, game) => {
        const first = await game.elementHandle();
        await page.getByRole('button', { name: 'Play', exact: true }).click();
        assert.equal(await phaseOf(page), 'playing');
        await page.getByRole('button', { name: 'Toggle' }).click();
        await page.waitForFunction((game) => !game.isConnected && game.phase === 'over', first);
        await page.getByRole('button', { name: 'Toggle' }).click();
        assert.equal(await phaseOf(page), 'menu');
      }));
  });
}
