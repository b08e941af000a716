import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, startSite } from '../support/pages.js';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { markupFor, visit } from '../support/shared-table.js';
import { submission } from '../support/submissions.js';
import { until } from '../support/until.js';

describe('a shared table', () => {
  let site, browser;
  before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
  after(() => Promise.all([browser.close(), site.close()]));

  async function serve(t, ...flags: string[]) {
    const server = await startScoreboard(['--data', temporaryFolder(), ...flags]);
    t.after(() => server.stop('SIGKILL'));
    const scores = async () => (await server.list()).map(({ name, score }) => `${name} ${score}`);
    return { ...server, scores, posts: () => server.log.filter((line) => line.includes(' POST ')) };
  }

  async function open(t, storage: string) {
    const url = site.page(markupFor(storage));
    const visitor = await visit(browser, url);
    t.after(() => visitor.context.close());
    return { ...visitor, url };
  }

  it("lists a played game among other people's, and tells the page its rank", async (t) => {
    const server = await serve(t, '--origin', site.origin);
    await server.post(submission('b', { name: '<b>Bo</b>', pieces: 4 }));
    const { page, drop, finish, showsRows } = await open(t, server.url);
    await showsRows('1 <b>Bo</b> 400');
    await page.evaluate(`addEventListener('tetris-record', ({ detail }) => (window.rank = detail.rank))`);
    await drop(2);
    await finish();
    await showsRows('1 <b>Bo</b> 400', '2 Ada 200');
    assert.equal(await until(() => page.evaluate('window.rank')), 2);
    assert.deepEqual(await server.scores(), ['<b>Bo</b> 400', 'Ada 200']);
  });

  it('names CORS when the server does not allow the page, and play goes on', async (t) => {
    const server = await serve(t, '--origin', 'https://elsewhere.example');
    const { drop, finish, showsRows, showsStatus } = await open(t, server.url);
    await showsStatus(/CORS.*Retry/);
    await drop(2);
    await finish();
    await showsRows('1 Ada 200 not sent yet');
    assert.deepEqual(await server.scores(), []);
  });

  for (const [fault, cause, answer] of [
    ['answers 500', /answered 500/, () => new Response('Oops', { status: 500 })],
    ['answers HTML', /HTML instead of JSON/, () => new Response('<!doctype html><h1>Sign in</h1>')],
    ['hangs', /timed out/, () => new Promise(() => {})],
  ] as const) {
    it(`names the cause when the URL ${fault}, plays on, and recovers with Retry`, async (t) => {
      const path = `/${fault.replace(' ', '-')}`;
      const { game, drop, retry, showsRows, showsStatus, status } = await open(t, site.route(path, answer));
      await drop(2);
      assert.equal(await game.evaluate(({ state }) => state.score), 200);
      await game.evaluate((element) => element.pause());
      await showsStatus(cause);
      site.route(path, () => Response.json([{ name: 'Bo', score: 900 }]));
      await retry();
      await showsRows('1 Bo 900', '2 Ada 200 playing');
      assert.equal(await status(), '');
    });
  }

  it('delivers a game that was finished offline on the next visit, once', async (t) => {
    const server = await serve(t);
    const first = await open(t, server.url);
    await first.showsStatus(/No scores/);
    await first.context.setOffline(true);
    await first.drop(3);
    await first.finish();
    await first.showsRows('1 Ada 300 not sent yet');
    await first.showsStatus(/no network/);
    await first.page.close();
    await first.context.setOffline(false);
    assert.deepEqual(await server.scores(), []);

    for (let visits = 0; visits < 2; visits++) {
      const { page, showsRows } = await visit(first.context, first.url);
      await showsRows('1 Ada 300');
      await page.close();
    }
    assert.deepEqual(await server.scores(), ['Ada 300']);
    assert.equal(server.posts().length, 1);
  });

  it('refuses a score that was raised in the queue, and shows why', async (t) => {
    const server = await serve(t);
    const first = await open(t, server.url);
    await first.showsStatus(/No scores/);
    await first.context.setOffline(true);
    await first.drop(2);
    await first.finish();
    await first.showsStatus(/no network/);
    await first.page.evaluate(`for (const key of Object.keys(localStorage))
      localStorage[key] = localStorage[key].replace('"score":200', '"score":900')`);
    await first.context.setOffline(false);
    await first.showsStatus(/claims score 900, but its replay gives 200/);
    assert.deepEqual(await first.rows(), ['– Ada 900 this device only']);
    assert.deepEqual(await server.scores(), []);
  });

  it('lists a result once when its first answer is lost and it is sent again', async (t) => {
    const server = await serve(t);
    let posts = 0;
    const gateway = site.route('/gateway', async (request) => {
      if (request.method === 'GET') return Response.json(await server.list());
      const { status, body } = await server.post(await request.json());
      return ++posts === 1 ? new Response(null, { status: 504 }) : Response.json(body, { status });
    });
    const { drop, finish, showsRows } = await open(t, gateway);
    await drop(2);
    await finish();
    await until(() => posts === 2);
    await showsRows('1 Ada 200');
    assert.deepEqual(await server.scores(), ['Ada 200']);
  });

  for (const [leaving, leave] of [
    ['closes', (page) => page.close({ runBeforeUnload: true })],
    ['goes elsewhere', (page) => page.goto(site.page('<p>Elsewhere'))],
  ] as const) {
    it(`gets the score so far when the page ${leaving} mid-game`, async (t) => {
      const server = await serve(t);
      const { page, drop, showsStatus } = await open(t, server.url);
      await showsStatus(/No scores/);
      await drop(2);
      await leave(page);
      await until(async () => (await server.scores()).length);
      assert.deepEqual(await server.scores(), ['Ada 200']);
    });
  }

  it('has one entry for a game that was hidden and then went on', async (t) => {
    const server = await serve(t);
    const { game, drop, finish, setHidden, showsRows, showsStatus } = await open(t, server.url);
    await showsStatus(/No scores/);
    await drop(2);
    await setHidden(true);
    await until(async () => (await server.scores()).join() === 'Ada 200');
    await setHidden(false);
    await game.evaluate((element) => element.resume());
    await drop(1);
    await finish();
    await showsRows('1 Ada 300');
    assert.deepEqual(await server.scores(), ['Ada 300']);
  });

  it('refreshes when the tab is shown again, by its ETag', async (t) => {
    const server = await serve(t);
    const context = await browser.newContext();
    t.after(() => context.close());
    // Or the regular refresh would pass this test too.
    await context.addInitScript('window.setInterval = () => 0');
    const { setHidden, showsRows, showsStatus } = await visit(context, site.page(markupFor(server.url)));
    await showsStatus(/No scores/);
    await setHidden(true);
    await server.post(submission('b', { name: 'Bo' }));
    await setHidden(false);
    await showsRows('1 Bo 300');
    await setHidden(true);
    await setHidden(false);
    await until(() => server.log.some((line) => line.includes('GET /scores 304')));
  });
});
