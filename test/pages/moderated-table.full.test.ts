// What a player sees of bans, deletions, withheld replays and filtered names, against our server.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { createScoreboard } from '../../src/server/index.js';
import { launchChromium, SCRIPT, startSite } from '../support/pages.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { visit } from '../support/shared-table.js';
import { drops } from '../support/submissions.js';
import { until } from '../support/until.js';

describe('a moderated table', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function open(t, attributes: string, options = {}, entries = []) {
    const server = await createScoreboard({ data: temporaryFolder(), rateLimit: 1000, log() {}, ...options });
    const gateway: { answer?: (request: Request) => Response | undefined } = {};
    const url = site.route('/scores', (request) => gateway.answer?.(request) ?? server.fetch(request));
    site.route('/scores/bo', (request) => server.fetch(request));
    const client = clientOf(url, (request) => server.fetch(request));
    for (const entry of entries) await client.post(entry);
    const listener = `<script>heard = []; for (const type of ['tetris-stored', 'tetris-refused'])
      addEventListener(type, ({ detail }) => heard.push({ type, ...detail }))</script>`;
    const markup = `${SCRIPT}${listener}<tetris-game storage="${url}" ${attributes}></tetris-game>`;
    const visitor = await visit(browser, site.page(markup));
    t.after(() => visitor.context.close().then(server.close));
    const { page, game, drop, finish } = visitor;
    return {
      ...visitor,
      server,
      client,
      gateway,
      play: (pieces: number) => drop(pieces).then(finish),
      heard: () => page.evaluate('heard'),
      refresh: () => game.evaluate((element) => element.service.refreshScores()),
      rename: (name: string) => game.evaluate((element, to) => element.service.nameResult(to), name),
      cardSays: (hasText: RegExp) => page.locator('tetris-board [part~=status]', { hasText }).waitFor(),
      hasNameField: () => page.locator('tetris-board .naming input').isVisible(),
    };
  }

  async function keepShots(page, name: string) {
    if (!process.env.TETRIS_SHOTS) return;
    for (const [width, height] of [
      [1100, 720],
      [375, 667],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(1000);
      await page.screenshot({ path: join(process.env.TETRIS_SHOTS, `${name}-${width}.png`) });
    }
  }

  const bo = drops('bo', 5, { name: 'Bo' });

  it('tells a banned player so and why, with no row, name field or praise', async (t) => {
    const { page, server, play, rename, cardSays, showsRows, hasNameField, heard } = await open(t, '', {}, [
      bo,
    ]);
    await page.locator('tetris-controls').getByRole('textbox').fill('Ada');
    await play(1);
    await showsRows('1 Bo 500', '2 Ada 100');
    await server.ban({ name: 'Eve' });
    await rename('Eve');
    await cardSays(/saved as \S?Ada\S? in the shared table\s+That name is banned\.\s*$/);

    await rename('Ada');
    await server.ban({ name: 'Ada', reason: 'Scores from a bot.' });
    await play(2);
    await cardSays(/^\s*You are banned from this table\.\s+Scores from a bot\.\s*$/);
    await showsRows('1 Bo 500');
    assert.deepEqual([await hasNameField(), await page.locator('tetris-board p.best').count()], [false, 0]);
    const { type, status, message } = (await heard()).at(-1);
    assert.deepEqual([type, status, message], ['tetris-refused', 403, 'Scores from a bot.']);
    await keepShots(page, 'banned');
  });

  it('shows no row or rank of a player who is banned later, until the ban is lifted', async (t) => {
    const { page, server, play, refresh, cardSays, showsRows } = await open(t, 'player="Ada" top="1"', {}, [
      bo,
    ]);
    await play(1);
    await showsRows('1 Bo 500', '2 Ada 100');
    const { id } = await server.ban({ name: 'Ada' });
    await refresh();
    await cardSays(/^\s*in the shared table · not ranked\s*$/);
    await showsRows('1 Bo 500');
    await page.reload();
    await showsRows('1 Bo 500');
    await server.unban(id);
    await refresh();
    await showsRows('1 Bo 500', '2 Ada 100');
  });

  it('says that a deleted game was removed when it is named', async (t) => {
    const { page, server, client, play, rename, cardSays, showsRows, hasNameField } = await open(t, '', {}, [
      bo,
    ]);
    await play(1);
    await cardSays(/Rank 2/);
    await server.remove((await client.ids())[1]);
    await rename('Ada');
    await cardSays(/^\s*This game was removed from the table\.\s*$/);
    await showsRows('1 Bo 500');
    assert.equal(await hasNameField(), false);
    await keepShots(page, 'deleted');
  });

  const cup = [
    { categories: ['arcade;seed=cup'] },
    [drops('bo', 5, { name: 'Bo', options: { seed: 'cup' } })],
  ] as const;

  it('plays only the device’s own replays of a shared seed, also after a reload', async (t) => {
    const { page, play, cardSays, showsRows } = await open(t, 'player="Ada" seed="cup"', ...cup);
    const watchable = page.locator('tetris-scoreboard button[part~=row]');
    await play(2);
    await cardSays(/saved/);
    for (let visits = 0; visits < 2; visits++) {
      await showsRows('1 Bo 500', '2 Ada 200');
      await watchable.click();
      await page.locator('tetris-replay tetris-stats', { hasText: '200' }).waitFor();
      await page.reload();
    }
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await showsRows('1 Bo 500', '2 Ada 200');
    assert.equal(await watchable.count(), 0);
  });

  it('says why a replay is withheld where the list did not', async (t) => {
    const { page, gateway, client, refresh } = await open(t, 'seed="cup"', ...cup);
    const rows = await client.list('arcade;seed=cup');
    gateway.answer = ({ url }) => (url.includes('category=') ? Response.json(rows) : undefined);
    await refresh();
    await page.locator('tetris-scoreboard button[part~=row]').click();
    const hasText = /^\s*Replays are hidden while this table takes results\.\s*$/;
    await page.locator('tetris-replay [part~=status]', { hasText }).waitFor();
  });

  it('gives one nameless row to a signed-in player whose name is filtered', async (t) => {
    const options = { bestPerPlayer: true, nameFilter: true, identify: () => ({ id: 7, name: 'Fuck' }) };
    const { play, drop, finish, cardSays, showsRows, heard } = await open(t, 'player="Fuck"', options);
    await play(2);
    await cardSays(/Rank 1\s+saved in the shared table/);
    await play(1);
    await cardSays(/Rank 1\s+in the shared table · your earlier best/);
    await showsRows('1 No name 200');
    await drop(3);
    await showsRows('1 No name 300 playing');
    await finish();
    await showsRows('1 No name 300');
    await until(async () => (await heard()).length === 3);
    const told = (await heard()).map(({ entry, rank, best }) => [entry.name, rank, best]);
    assert.deepEqual(told, [
      ['', 1, 1],
      ['', null, 1],
      ['', 1, 1],
    ]);
  });

  it('is not called offline when a gateway or a broken list answers', async (t) => {
    const { gateway, refresh, showsStatus, context } = await open(t, '');
    gateway.answer = () => new Response('<h1>Forbidden</h1>', { status: 403 });
    await refresh();
    await showsStatus(/^The scores could not be loaded\. .*403.*Retry/);
    gateway.answer = () => new Response('[{');
    await refresh();
    await showsStatus(/^The scores could not be loaded\. .*not JSON/);
    await context.setOffline(true);
    await refresh();
    await showsStatus(/^Offline\./);
  });
});
