// What a player is told about a result, against our server.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { DAY_MS } from '../../src/scores/model/period.js';
import { createScoreboard } from '../../src/server/index.js';
import { launchChromium, SCRIPT, startSite } from '../support/pages.js';
import { clientOf, temporaryFolder } from '../support/scoreboard.js';
import { markupFor, visit } from '../support/shared-table.js';
import { drops } from '../support/submissions.js';
import { until } from '../support/until.js';

describe('a result in a shared table', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function open(t, options, entries = [], markup = markupFor) {
    const server = await createScoreboard({ data: temporaryFolder(), rateLimit: 1000, log() {}, ...options });
    const url = site.route('/scores', (request) => server.fetch(request));
    const client = clientOf(url, (request) => server.fetch(request));
    for (const entry of entries) await client.post(entry);
    const visitor = await visit(browser, site.page(markup(url)));
    t.after(() => visitor.context.close().then(server.close));
    const cardSays = (hasText: RegExp) =>
      visitor.page.locator('tetris-board [part~=status]', { hasText }).waitFor();
    const names = async () => (await client.list()).map(({ name }) => name);
    return { ...visitor, client, cardSays, names };
  }

  it('has its true rank on the card and below the rows, past the best 100', async (t) => {
    const crowd = [...Array(140).keys()].map((index) => drops(`game-${index}`, 2, { name: 'Bo' }));
    const { drop, finish, showsRows, cardSays } = await open(t, { keep: 200 }, crowd);
    await drop(1);
    await finish();
    await showsRows(...[1, 2, 3, 4, 5].map((rank) => `${rank} Bo 200`), '141 Ada 100');
    await cardSays(/Rank 141\s+saved (as \S+ )?in the shared table/);
  });

  const remembering = (more: string) => (url: string) =>
    `${SCRIPT}<tetris-game storage="${url}" top="1" ${more}></tetris-game>`;
  const crowdOf = (size: number) =>
    [...Array(size).keys()].map((index) => drops(`game-${index}`, 3, { name: `Bo${index}` }));

  it('keeps its player’s true rank in every period: after a worse game, and on a later visit', async (t) => {
    const contest = { keep: 200, periods: ['week'], bestPerPlayer: true };
    const markup = (url) =>
      `${remembering('player="Ada" period="week"')(url)}<tetris-scoreboard period="all"></tetris-scoreboard>`;
    const { page, game, client, drop, finish, showsRows, cardSays } = await open(
      t,
      contest,
      crowdOf(120),
      markup,
    );
    const showTwice = (...rows) => showsRows(...rows, ...rows);
    await drop(2);
    await finish();
    await showTwice('1 Bo0 300', '121 Ada 200');
    await drop(1);
    await finish();
    await cardSays(/Rank 121\s+in the shared table · This week · your earlier best/);
    await showTwice('1 Bo0 300', '121 Ada 200');

    await client.post(drops('late', 3, { name: 'Cy' }));
    await page.reload();
    await showTwice('1 Bo0 300', '122 Ada 200');
    await game.evaluate((element) => (element.player = 'Di'));
    await showTwice('1 Bo0 300');
  });

  it('is not called saved where the table does not keep it', async (t) => {
    const { drop, finish, cardSays } = await open(t, { keep: 2 }, crowdOf(2));
    await drop(1);
    await finish();
    await cardSays(/shared table · not ranked/);
  });

  it('stands in the server’s week on a device whose clock is in another', async (t) => {
    const markup = remembering('player="Ada" period="week"');
    const { page, drop, finish, showsRows } = await open(t, { periods: ['week'] }, crowdOf(1), markup);
    await page.clock.setFixedTime(Date.now() + 8 * DAY_MS);
    await page.reload();
    await drop(1);
    await finish();
    await showsRows('1 Bo0 300', '2 Ada 100');
  });

  /** The menu, after a score of 200 was refused for its name. */
  async function refusedInMenu(t, markup = remembering('layout="board"')) {
    const checkName = (name) => (['admin', 'root'].includes(name) ? 'That name is reserved.' : undefined);
    const visitor = await open(t, { checkName }, [], markup);
    const { page, game, drop, finish, cardSays } = visitor;
    await game.evaluate(({ service }) => service.prefer({ player: 'admin' }));
    await drop(2);
    await finish();
    await page.getByRole('button', { name: 'Menu' }).click();
    await cardSays(/Score 200: That name is reserved/);
    return {
      ...visitor,
      field: page.locator('tetris-board').getByRole('textbox'),
      phaseAndPlayer: () => game.evaluate(({ phase, player }) => [phase, player]),
    };
  }

  for (const when of ['in the menu', 'on the next visit']) {
    it(`can have its refused name corrected ${when}`, async (t) => {
      const { page, field, cardSays, names, phaseAndPlayer } = await refusedInMenu(t);
      if (when === 'on the next visit') await page.reload();
      await field.fill('Ada');
      await page.keyboard.press('Enter');
      await page.keyboard.press('Enter');
      await cardSays(/Score 200: Rank 1\s+saved (as \S+ )?in the shared table/);
      assert.deepEqual([await names(), await phaseAndPlayer()], [['Ada'], ['menu', 'Ada']]);
    });
  }

  it('takes the name typed in the menu when New game is pressed in place of Save', async (t) => {
    const { page, field, names, phaseAndPlayer } = await refusedInMenu(t);
    await field.fill('Ada');
    await page.getByRole('button', { name: 'New game' }).click({ delay: 300 });
    await until(async () => (await names()).join() === 'Ada');
    assert.deepEqual(await phaseAndPlayer(), ['playing', 'Ada']);
  });

  it('stays in the menu at a double click on Save, and can be renamed again', async (t) => {
    const { page, field, names, phaseAndPlayer } = await refusedInMenu(t);
    for (const name of ['Adda', 'Ada']) {
      await field.fill(name);
      await page.getByRole('button', { name: 'Save' }).dblclick({ delay: 150 });
      await until(async () => (await names()).join() === name);
    }
    assert.deepEqual(await phaseAndPlayer(), ['menu', 'Ada']);
  });

  it('takes no place while it is refused, and can still be renamed after other games', async (t) => {
    const markup = (url) => `${SCRIPT}<tetris-game storage="${url}"></tetris-game>`;
    const { page, game, field, drop, finish, cardSays, showsRows } = await refusedInMenu(t, markup);
    await game.evaluate(({ service }) => service.prefer({ player: 'Lou' }));
    await drop(1);
    await finish();
    await showsRows('1 Lou 100');
    await cardSays(/Rank 1\s+saved (as \S+ )?in the shared table/);
    await page.getByRole('button', { name: 'Menu' }).click();
    await cardSays(/Score 200: That name is reserved/);
    await field.fill('Ada');
    await page.keyboard.press('Enter');
    await showsRows('1 Ada 200', '2 Lou 100');
    assert.equal(await game.evaluate(({ player }) => player), 'Lou');
  });

  it('is offered for a new name in its turn, when several were refused', async (t) => {
    const { page, game, field, drop, finish, cardSays, names } = await refusedInMenu(t);
    await game.evaluate(({ service }) => service.prefer({ player: 'root' }));
    await drop(1);
    await finish();
    await page.getByRole('button', { name: 'Menu' }).click();
    for (const [score, name] of [
      [100, 'Lou'],
      [200, 'Ada'],
    ]) {
      await cardSays(new RegExp(`Score ${score}: That name is reserved`));
      await field.fill(name);
      await page.keyboard.press('Enter');
    }
    await cardSays(/Score 200: Rank 1/);
    assert.deepEqual(await names(), ['Ada', 'Lou']);
  });

  it('can be given a name in the menu, when it was refused for having none', async (t) => {
    const checkName = (name) => (name ? undefined : 'Please give a name.');
    const { page, drop, finish, cardSays, names } = await open(
      t,
      { checkName },
      [],
      remembering('layout="board"'),
    );
    await drop(2);
    await finish();
    await cardSays(/Please give a name/);
    await page.reload();
    await cardSays(/Score 200: Please give a name/);
    await page.locator('tetris-board').getByRole('textbox').fill('Ada');
    await page.keyboard.press('Enter');
    await cardSays(/Score 200: Rank 1/);
    assert.deepEqual(await names(), ['Ada']);
  });

  it('is no longer called refused once another tab has corrected its name', async (t) => {
    const { page, context, showsStatus, showsRows } = await refusedInMenu(t, remembering(''));
    await showsStatus(/refused/);
    const other = await visit(context, page.url());
    await other.page.locator('tetris-board').getByRole('textbox').fill('Ada');
    await other.page.keyboard.press('Enter');
    await showsRows('1 Ada 200');
    await showsStatus(/^$/);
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
    await cardSays(/not sent yet\s+Sign in/);
    player = { id: '7', name: 'ada99' };
    await game.evaluate(({ service }) => service.refreshScores());
    await cardSays(/Rank 1\s+saved (as \S+ )?in the shared table/);
    assert.deepEqual(await until(names), ['ada99']);
  });

  it('is said before play not to rank where the server keeps no such table', async (t) => {
    const { page } = await open(t, { categories: ['modern'] });
    await page.getByText('This game does not rank.').waitFor();
  });

  const REFUSED = /This name is not allowed here/;
  const cardField = (page) => page.locator('tetris-board').getByRole('textbox');

  it('keeps its row and says so, when a rude name is given to it', async (t) => {
    const { page, drop, finish, cardSays, showsRows } = await open(
      t,
      { nameFilter: true },
      [],
      remembering(''),
    );
    await drop(1);
    await finish();
    await cardSays(/Rank 1\s+saved (as \S+ )?in the shared table/);
    await cardField(page).fill('shit');
    await page.keyboard.press('Enter');
    await cardSays(/Rank 1\s+saved (as \S+ )?in the shared table\s+This name is not allowed here/);
    await showsRows('1 No name 100');
    assert.equal(await page.getByText(/refused|device only/).count(), 0);
  });

  it('has its whole score at the server, when a continued game is given a rude name', async (t) => {
    const opened = await open(t, { nameFilter: true }, crowdOf(1), remembering(''));
    const { page, game, client, drop, finish, cardSays, showsRows } = opened;
    const rows = async () => (await client.list()).map(({ name, score }) => `${name} ${score}`).join();
    await drop(1);
    await page.reload();
    await until(async () => (await rows()) === 'Bo0 300, 100');
    await page.getByRole('textbox').fill('shit');
    await page.keyboard.press('Enter');
    await drop(3);
    assert.equal(await game.evaluate(({ state }) => state.score), 400);
    await finish();
    await cardSays(REFUSED);
    await cardSays(/Rank 1\s+saved (as \S+ )?in the shared table/);
    await showsRows('1 No name 400');
    assert.equal(await rows(), ' 400,Bo0 300');
  });

  it('is no new best while it is refused, and leaves no row for a kiosk’s next visitor', async (t) => {
    const markup = remembering('remember="off"');
    const { page, drop, finish, cardSays, showsRows } = await open(
      t,
      { nameFilter: true },
      crowdOf(1),
      markup,
    );
    await page.getByRole('textbox').fill('shit');
    await drop(5);
    await finish();
    await cardSays(REFUSED);
    assert.equal(await page.locator('[part~=result]').getByText('New best!').count(), 0);
    await page.getByRole('button', { name: 'Menu' }).click();
    await showsRows('1 Bo0 300');
    await page.reload();
    await showsRows('1 Bo0 300');
  });

  it('waits for its own player when another signs in at the same URL', async (t) => {
    let player = null;
    const { game, drop, finish, cardSays, showsRows, names } = await open(t, { identify: () => player });
    const signIn = (name) => {
      player = { id: name, name };
      return game.evaluate(
        (element, name) => ((element.player = name), element.service.refreshScores()),
        name,
      );
    };
    await drop(2);
    await finish();
    await cardSays(/Sign in/);
    await signIn('Bob');
    await drop(1);
    await finish();
    await cardSays(/Rank 1/);
    assert.deepEqual(await names(), ['Bob']);
    await signIn('Ada');
    await showsRows('1 Ada 200', '2 Bob 100');
  });

  it('is said to wait for a busy server, which is not offline', async (t) => {
    const { page, drop, finish, cardSays } = await open(t, { rateLimit: 1 }, [], markupFor);
    for (const pieces of [1, 2]) {
      await drop(pieces);
      await finish();
      await cardSays(pieces === 1 ? /saved/ : /the server is busy/);
    }
    assert.equal(await page.getByText('Offline').count(), 0);
  });

  async function warningsAfterReload(page) {
    const warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    await page.reload();
    return warnings;
  }

  it('has the console, and not the player, told of a period that the server lacks', async (t) => {
    const { page, drop, finish, cardSays, showsRows, showsStatus } = await open(
      t,
      {},
      [],
      remembering('period="week"'),
    );
    const warnings = await warningsAfterReload(page);
    await showsStatus(/^This table is not available\.$/);
    assert.match(warnings.join(), /--periods/);
    await drop(1);
    await finish();
    await cardSays(/This week · not ranked/);
    await showsRows('– No name 100');
  });

  it('has the console told the category that the server lacks, under the page’s own menu', async (t) => {
    const markup = (url) =>
      `${SCRIPT}<tetris-game storage="${url}" layout="board" speed="2"><p slot="menu-screen">Go</p></tetris-game>`;
    const warnings = await warningsAfterReload((await open(t, {}, [], markup)).page);
    await until(() => warnings.join().includes('"arcade;speed=2"'));
  });

  it('asks for a look at the device’s date, where its daily game is of another day', async (t) => {
    const { page, drop, finish, cardSays } = await open(t, {}, [], remembering('seed="daily"'));
    await page.clock.setFixedTime(Date.now() + 8 * DAY_MS);
    await page.reload();
    await cardSays(/Check the date on your device/);
    await drop(1);
    await finish();
    await page.locator('[part~=result]').getByText('Check the date on your device').waitFor();
  });

  it('causes one list request, however many panels show its table', async (t) => {
    const markup = (url) =>
      `${remembering('player="Ada"')(url)}<tetris-scoreboard top="5"></tetris-scoreboard>`;
    const { page, drop, finish, cardSays, showsRows } = await open(t, {}, crowdOf(1), markup);
    await showsRows('1 Bo0 300', '1 Bo0 300');
    const lists = [];
    page.on('request', (request) => request.method() === 'GET' && lists.push(request.url()));
    await drop(1);
    await finish();
    await cardSays(/Rank 2/);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.waitForLoadState('networkidle');
    assert.equal(lists.length, 1);
  });
});
