// What a player is told about a result, against our server.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { createScoreboard } from '../../src/server/index.js';
import { launchChromium, startSite } from '../support/pages.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { markupFor, visit } from '../support/shared-table.js';
import { drops } from '../support/submissions.js';
import { until } from '../support/until.js';

describe('a result in a shared table', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function open(t, options, entries = []) {
    const server = await createScoreboard({ data: temporaryFolder(), rateLimit: 1000, log() {}, ...options });
    const url = site.route('/scores', (request) => server.fetch(request));
    const client = clientOf(url, (request) => server.fetch(request));
    for (const entry of entries) await client.post(entry);
    const visitor = await visit(browser, site.page(markupFor(url)));
    t.after(() => visitor.context.close().then(server.close));
    const cardSays = (hasText: RegExp) =>
      visitor.page.locator('tetris-board [part~=status]', { hasText }).waitFor();
    const names = async () => (await client.list()).map(({ name }) => name);
    return { ...visitor, cardSays, names };
  }

  it('has its true rank on the card and below the rows, past the best 100', async (t) => {
    const crowd = [...Array(140).keys()].map((index) => drops(`game-${index}`, 2, { name: 'Bo' }));
    const { drop, finish, showsRows, cardSays } = await open(t, { keep: 200 }, crowd);
    await drop(1);
    await finish();
    await showsRows(...[1, 2, 3, 4, 5].map((rank) => `${rank} Bo 200`), '141 Ada 100');
    await cardSays(/Rank 141\s+shared table · saved/);
  });

  it('is refused for its name, and arrives once that is corrected', async (t) => {
    const checkName = (name) => (name === 'Ada' ? 'That name is taken.' : undefined);
    const { page, game, drop, finish, showsRows, cardSays, names } = await open(t, { checkName });
    // The name must be the player's own: one that the page sets cannot be changed on the card.
    await game.evaluate(async (element) => {
      element.removeAttribute('player');
      await element.updateComplete;
      element.service.prefer({ player: 'Ada' });
    });
    await drop(1);
    await finish();
    await cardSays(/That name is taken/);
    const field = page.locator('tetris-board [part~=field]');
    await field.fill('Ada L.');
    await field.press('Enter');
    await showsRows('1 Ada L. 100');
    assert.deepEqual(await names(), ['Ada L.']);
  });

  it('arrives after a sign-in and refreshScores(), under the signed-in name', async (t) => {
    let player = null;
    const { game, drop, finish, cardSays, names } = await open(t, { identify: () => player });
    await drop(1);
    await finish();
    await cardSays(/refused/);
    player = { id: '7', name: 'ada99' };
    await game.evaluate(({ service }) => service.refreshScores());
    await cardSays(/Rank 1\s+shared table · saved/);
    assert.deepEqual(await until(names), ['ada99']);
  });

  it('is said before play not to rank where the server keeps no such table', async (t) => {
    const { page } = await open(t, { categories: ['modern'] });
    await page.getByText('This game does not rank.').waitFor();
  });
});
