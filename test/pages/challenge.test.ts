import assert from 'node:assert/strict';
import { test } from 'node:test';
import links from '../fixtures/challenge-v1.json' with { type: 'json' };
import { SCRIPT, startSite } from '../support/pages.js';
import {
  button,
  drop,
  eventually,
  gameOf,
  parts,
  phone,
  reachPhase,
  startGame,
  stopGame,
  useVisitor,
} from './visitor.js';

const visitor = useVisitor();

const ERRORS = `<script>const errors = []; addEventListener('tetris-error', ({ detail }) => errors.push(detail.code))</script>`;
const pageWith = (attributes: string) =>
  visitor.site.page(`${ERRORS}${SCRIPT}<tetris-game id="game" countdown="off" ${attributes}></tetris-game>`);
const rivalText = (page) => page.locator('tetris-rival').getByRole('img').getAttribute('aria-label');
const seedOf = async (page) => (await gameOf(page)).replay?.options.seed;

test('a shared link opens the same pieces on another device, with a winner and an answer', async () => {
  const device = await visitor.device();
  await device.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { page } = await visitor.open(`${pageWith('challenge')}#/games/tetris`, device);
  await assert.rejects(page.evaluate('game.challengeLink()'), /no result/);
  await startGame(page);
  await drop(page, 2);
  await stopGame(page);
  await page.locator('tetris-board').getByRole('textbox').fill('<b>Ada');
  await button(page, 'Share').click();
  await page.getByRole('status').getByText('Link copied').waitFor();
  const link = await page.evaluate('navigator.clipboard.readText()');
  assert.match(link, /#\/games\/tetris\?challenge=\w+$/);
  await button(page, 'Menu').click();
  assert.equal(await page.evaluate('game.challengeLink()'), link);

  const { page: friend } = await visitor.open(`${link}).`, phone());
  await friend.getByText('<b>Ada challenges you').waitFor();
  await friend.getByText('To beat: Score 200').waitFor();
  await startGame(friend);
  assert.equal(await seedOf(friend), await seedOf(page));
  await eventually(() => rivalText(friend), '<b>Ada: Score 200');
  await friend.evaluate(`while (game.phase == 'playing') game.act('hardDrop')`);
  await parts(friend, 'status').getByText('You win').waitFor();
  await friend.locator('.spoken').getByText('You win').waitFor({ state: 'attached' });
  await friend.getByText('This game does not rank.').waitFor();
  await friend.evaluate(
    'navigator.share = async ({ url }) => void (window.sent = [url, navigator.userActivation.isActive])',
  );
  await friend.locator('tetris-board').getByRole('textbox').fill('Bo');
  await button(friend, 'Send your answer').click();
  await eventually(
    () => friend.evaluate('window.sent'),
    [await friend.evaluate('game.challengeLink()'), true],
  );
  assert.equal(friend.url(), `${link}).`);
});

test('a cancelled sheet is no error, and without a clipboard the link is selected in a field', async () => {
  const { page } = await visitor.open(pageWith('challenge autostart'));
  await reachPhase(page, 'playing');
  await stopGame(page);
  await page.evaluate(`navigator.clipboard.writeText = () => Promise.reject(window.copies = (window.copies ?? 0) + 1);
    void (navigator.share = () => Promise.reject(new DOMException('', 'AbortError')))`);
  await button(page, 'Share').click();
  await page.evaluate('navigator.share = undefined');
  await button(page, 'Share').click();
  const selected = (field) =>
    field.matches(':focus') && field.value.slice(field.selectionStart, field.selectionEnd);
  assert.equal(
    await page.getByLabel('Copy this link').evaluate(selected),
    await page.evaluate('game.challengeLink()'),
  );
  assert.equal(await page.evaluate('copies'), 1);
});

test('a start waits for the link, and a running game keeps its rival', async () => {
  const { page, problems } = await visitor.open(
    pageWith('challenge autostart auto-pause="off"') + links.replay,
  );
  await eventually(() => seedOf(page), links.result.seed);
  await page.evaluate(`location.hash = '${links.replay.slice(0, -9)}'`);
  await eventually(() => page.evaluate('errors'), ['replay']);
  assert.match(await rivalText(page), /^Zoë: Lines/);
  await page.evaluate('game.reset()');
  await page.getByText('This challenge link is incomplete').waitFor();
  await startGame(page);
  assert.equal((await gameOf(page)).replay.options.rules, 'arcade');
  assert.equal(await page.locator('tetris-rival').count(), 0);

  await stopGame(page);
  await page.evaluate(`location.hash = '${links.figures}'`);
  await page.getByText('the sender’s word').waitFor();
  await page.evaluate(
    `new Promise((done) => { onhashchange = done; location.hash = 'rules' }).then(() => game.start())`,
  );
  await eventually(() => seedOf(page), links.result.seed);
  assert.match(problems.splice(0).join(), /cut or changed/);
});

test('a rival moves on the player’s clock, and goes back with undo', async () => {
  const { page } = await visitor.open(pageWith('seed="a"'));
  await startGame(page);
  await page.waitForTimeout(300);
  await drop(page, 1);
  await stopGame(page);
  const rival = visitor.site.file(
    '/rival.json',
    JSON.stringify({ name: 'Ada', replay: (await gameOf(page)).replay }),
  );
  const { page: pupil } = await visitor.open(pageWith(`practice gravity="off" rival="${rival}"`));
  await pupil.getByText('Ada challenges you').waitFor();
  await pupil.evaluate(`game.start(), game.act('hardDrop'), game.pause()`);
  await pupil.waitForTimeout(600);
  assert.equal(await rivalText(pupil), 'Ada: Score 0');
  await pupil.evaluate('game.resume()');
  await eventually(() => rivalText(pupil), 'Ada: Score 100');
  await pupil.evaluate('game.undo(), game.pause()');
  await eventually(() => rivalText(pupil), 'Ada: Score 0');
});

test('a game starts without its rival if the code does not load', async () => {
  const device = await visitor.device();
  await device.route(/tetris-challenge/, (route) => route.abort());
  const { page, problems } = await visitor.open(pageWith('challenge autostart') + links.replay, device);
  await reachPhase(page, 'playing');
  await eventually(() => page.evaluate('errors'), ['load', 'load']);
  problems.length = 0;
});

test('a bad rival names its cause and leaves an ordinary game, also in a frame', async (t) => {
  const elsewhere = await startSite();
  t.after(() => elsewhere.close());
  const { origin } = visitor.site;
  visitor.site.file('/bad.json', '{"version":9}');
  for (const [url, cause] of [
    [pageWith('rival="/bad.json"'), 'unknown version'],
    [`${origin}/dist/cdn/embed.html?rival=${elsewhere.origin}/a.json`, 'nothing from another origin'],
  ]) {
    const { page, problems } = await visitor.open(url);
    await page.getByRole('alert').getByText('The rival could not be loaded.').waitFor();
    await startGame(page);
    assert.match(problems.splice(0).join(), new RegExp(cause));
  }
  const { page } = await visitor.open(`${origin}/dist/cdn/embed.html?challenge=${links.replay}`);
  await page.getByText('Zoë challenges you').waitFor();
});

test('a link’s challenge is left by its button, or by an address without the code', async () => {
  const { page } = await visitor.open(pageWith('challenge'));
  await startGame(page);
  await drop(page, 1);
  await page.reload();
  await page.evaluate(`location.hash = '${links.replay}'`);
  await button(page, 'Play my own game').waitFor();
  assert.equal(await button(page, 'Continue').count(), 0);
  await page.goBack();
  await button(page, 'Continue').waitFor();
  await page.goForward();
  await button(page, 'Play my own game').click();
  await button(page, 'Continue').click();
  assert.equal(await page.evaluate('game.service.settings.recorded'), true);
  assert.equal(await page.evaluate('location.hash'), links.replay);
});

const replayWith = (seed, more = {}) =>
  JSON.stringify({
    version: 2,
    options: { rules: 'modern', seed, ...more },
    inputs: '',
    count: 0,
    timeMs: 0,
  });

test('a start waits for a rival that is set in a listener or outside the page, but not for ever', async () => {
  const { page, problems } = await visitor.open(pageWith('autostart auto-pause="off"'));
  await reachPhase(page, 'playing');
  for (const seed of ['first', 'second']) {
    await page.evaluate(`game.addEventListener('tetris-over', () => {
      game.rival = ${replayWith(seed)};
      game.restart();
    }, { once: true }), game.stop()`);
    await eventually(() => seedOf(page), seed);
  }
  await page.evaluate(`game.remove();
    const made = Object.assign(document.createElement('tetris-game'), { id: 'game', rival: ${replayWith('third')} });
    made.start();
    void document.body.append(made)`);
  await eventually(() => seedOf(page), 'third');
  await page.locator('tetris-rival').waitFor();

  await page.clock.install();
  await page.evaluate('game.reset(), game.rival = new Promise(() => {}), game.start()');
  await page.clock.fastForward(20_000);
  await reachPhase(page, 'playing');
  assert.match(problems.splice(0).join(), /did not settle in time/);
});

test('a rival’s seed is not shown or sent as the page’s own, and a very long one is refused', async () => {
  const device = await visitor.device();
  const asked: string[] = [];
  await device.route(/\/scores/, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ json: { entries: [] } });
  });
  const { page, problems } = await visitor.open(pageWith('layout="full" storage="/scores"'), device);
  await page.locator('tetris-scoreboard').waitFor();
  await eventually(() => asked.length > 0, true);
  await page.evaluate(`game.rival = ${replayWith('daily:Call 0800')}`);
  await page.getByText('You have a challenge').waitFor();
  assert.equal(await button(page, 'Play my own game').count(), 0);
  assert.equal(await page.getByText('0800').count(), 0);
  await startGame(page);
  await drop(page, 1);
  await stopGame(page);
  assert.equal(await page.locator('tetris-scoreboard').count(), 0);
  assert.doesNotMatch(asked.join(), /0800/);
  await page.evaluate(`game.rival = ${replayWith('x'.repeat(201))}`);
  await eventually(() => page.evaluate('errors'), ['replay']);
  assert.match(problems.splice(0).join(), /seed of over 200/);
});

test('a page’s own board shows the rival, and its fumen is not held against the rival’s well', async () => {
  const rival = visitor.site.file('/narrow.json', replayWith('a', { columns: 6 }));
  const { page } = await visitor.open(
    visitor.site
      .page(`${ERRORS}${SCRIPT}<tetris-game id="game" rival="${rival}" fumen="v115@bhI8KeAgH" autostart>
      <tetris-board exportparts="well"></tetris-board></tetris-game>`),
  );
  await page.locator('tetris-board tetris-rival').waitFor();
  assert.deepEqual(await page.evaluate('errors'), []);
});
