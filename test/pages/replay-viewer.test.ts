import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { DIST, launchChromium, openPage, SCRIPT, startSite } from '../support/pages.js';

describe('the replay viewer', () => {
  let browser, site;
  before(async () => ([browser, site] = await Promise.all([launchChromium(), startSite()])));
  after(() => Promise.all([browser.close(), site.close()]));

  const VIEWER = '<tetris-replay src="/demo/replay.json" paused></tetris-replay>';
  const visit = (markup) => openPage(browser, site.page(SCRIPT + markup));
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const piecesIn = (tag) => tag.evaluate(({ state }) => state.pieces);
  const phaseOf = (game) => game.evaluate(({ phase }) => phase);

  async function practise(page) {
    await press(page, 'Play from here');
    await page.locator('tetris-replay [part~=countdown]').waitFor();
    await page.locator('tetris-replay [part~=countdown]').waitFor({ state: 'hidden' });
    return page.locator('tetris-replay tetris-game');
  }

  it('steps by buttons and keys, practises unheard and unsaved, and comes back to the same piece', async () => {
    const { page, problems } = await visit(VIEWER);
    const viewer = page.locator('tetris-replay');
    await page.evaluate(() => {
      for (const type of ['start', 'lock', 'score', 'over'])
        addEventListener(`tetris-${type}`, () => console.error(`heard ${type}`), true);
    });
    await press(page, 'Next piece');
    await page.locator('[part~=well]').click();
    for (const key of ['ArrowRight', '.', '.', 'ArrowLeft']) await page.keyboard.press(key);
    assert.equal(await piecesIn(viewer), 3);
    assert.equal(await page.locator('input[type=file]').count(), 0);

    const game = await practise(page);
    await page.keyboard.press('Space');
    assert.equal(await piecesIn(game), 4);
    await press(page, 'Back to the replay');
    await page.keyboard.press('.');
    assert.equal(await piecesIn(viewer), 4);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
    assert.deepEqual(problems, []);
  });

  it('says that the practice did not load, and at the next press holds a top-out’s last piece still', async () => {
    const { page } = await visit(
      '<tetris-game rules="modern"></tetris-game><tetris-replay paused></tetris-replay>',
    );
    await press(page, 'Start');
    await page.locator('tetris-game').evaluate((real) => {
      while (real.phase === 'playing') real.act('hardDrop');
      document.querySelector('tetris-replay').replay = real.replay;
      real.remove();
    });
    await page.getByRole('button', { name: 'Next piece' }).waitFor();
    await page.locator('tetris-replay').evaluate((viewer) => viewer.seek(viewer.duration));
    await page.context().setOffline(true);
    await press(page, 'Play from here');
    await page.getByRole('alert').getByText('Could not load').waitFor();
    await page.context().setOffline(false);

    const game = await practise(page);
    const pieces = await piecesIn(game);
    // A piece with no room to fall locks after half a second.
    await game.evaluate(async (game) => {
      const until = game.state.timeMs + 1200;
      while (game.phase === 'playing' && game.state.timeMs < until)
        await new Promise((done) => setTimeout(done, 50));
    });
    assert.deepEqual([await phaseOf(game), await piecesIn(game)], ['playing', pieces]);
    await page.keyboard.press('KeyU');
    assert.equal(await piecesIn(game), pieces - 1);
  });

  it('ends the practice at a new replay, and at a removal', async () => {
    const { page } = await visit(VIEWER);
    const changes = [(viewer) => (viewer.src += '?again'), (viewer) => document.body.append(viewer)];
    for (const change of changes) {
      await press(page, 'Play from here');
      await page.locator('tetris-game').waitFor();
      await page.locator('tetris-replay').evaluate(change);
      await page.locator('tetris-game').waitFor({ state: 'detached' });
    }
  });

  it('opens its own download, also after bad files, twice, and by a drop', async () => {
    const { page: first } = await visit(VIEWER);
    const [download] = await Promise.all([first.waitForEvent('download'), press(first, 'Download')]);
    const good = readFileSync(await download.path());
    const { page } = await visit('<tetris-replay paused></tetris-replay>');
    const viewer = page.locator('tetris-replay');
    const open = async (buffer) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a replay')]);
      await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    };
    const hasOpened = async () => {
      await page.waitForFunction(() => document.querySelector('tetris-replay').state?.pieces === 0);
      await press(page, 'Next piece');
      assert.equal(await piecesIn(viewer), 1);
    };
    await open(Buffer.alloc(5e6 + 1));
    await page.getByText('a.json is over 5 MB').waitFor();
    await open(Buffer.from('\ufeff{}', 'utf16le'));
    await page.getByText('a.json is not a replay, or is not UTF-8 text. Save the file as UTF-8.').waitFor();
    await open(Buffer.from('{"name":"a"}'));
    await page.getByText('This is not a replay').waitFor();
    for (const file of [good, good]) await open(file).then(hasOpened);

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'b.json'));
      return transfer;
    }, String(good));
    await page.locator('[part~=well]').dispatchEvent('drop', { dataTransfer });
    await hasOpened();
  });

  it('practises in the dialog, where Esc pauses and the game behind hears no key', async () => {
    const { page, problems } = await visit(
      '<tetris-game id="real" rules="modern" keyboard="page" hide="download"></tetris-game>',
    );
    await press(page, 'Start');
    await page.locator('#real').evaluate((real) => (real.act('hardDrop'), real.stop()));
    await press(page, 'Watch');
    await page.getByRole('button', { name: 'Next piece' }).waitFor();
    assert.equal(await page.getByRole('button', { name: 'Download' }).count(), 0);
    const game = await practise(page);
    await page.keyboard.press('Escape');
    assert.equal(await phaseOf(game), 'paused');
    await page.keyboard.press('Enter');
    assert.deepEqual([await phaseOf(game), await phaseOf(page.locator('#real'))], ['playing', 'over']);
    assert.ok(await page.getByRole('dialog').isVisible());
    assert.deepEqual(problems, []);
  });

  it('brings no game, fumen writer or challenge into the admin page', () => {
    for (const mark of ['more-button', 'toFumen()', 'deflate']) {
      const holds = (file) => readFileSync(`${DIST}/${file}`, 'utf8').includes(mark);
      assert.deepEqual(['cdn/tetris.iife.js', 'server/admin-page.js'].map(holds), [true, false], mark);
    }
  });
});
