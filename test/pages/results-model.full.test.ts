// Seeded visitors use whole pages at random, beside a model of which result and name each game should end up with.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT } from '../support/pages.js';
import { startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { eventually, gameOf, reachPhase, useVisitor } from './visitor.js';

const visitor = useVisitor();
const SEEDS = [1, 2, 3];
const STEPS = 60;
/** Fewer pieces than would top out or clear a row. */
const MOST_PIECES = 7;

const GAME = `<tetris-game storage="/scores" auto-pause="off" speed="0.25">
  <tetris-board style="height: 400px"></tetris-board><tetris-controls show="name"></tetris-controls>
  <tetris-scoreboard storage="local" top="100"></tetris-scoreboard>
</tetris-game>`;

const command = (tab, name) =>
  tab.page.evaluate((name) => document.querySelector('tetris-game').service[name](), name);
const isRunning = ({ phase }) => phase === 'playing' || phase === 'paused';

function rename(world, tab, name) {
  if (name !== tab.name) world.storedName = name;
  tab.name = name;
}

function end(world, tab) {
  if (!isRunning(tab)) return;
  tab.game.finished = true;
  if (world.offered === tab.game) world.offered = undefined;
  tab.takesName = !tab.game.name && !tab.nextName;
  if (tab.nextName) rename(world, tab, tab.nextName);
  Object.assign(tab, { phase: 'over', nextName: '' });
}

function arrive(world, tab) {
  Object.assign(tab, { phase: 'menu', game: undefined, name: world.storedName, nextName: '' });
  return tab.page.getByRole('textbox', { name: 'Name', exact: true }).waitFor();
}

function play(tab, game) {
  Object.assign(tab, { phase: 'playing', game, takesName: !tab.name });
  game.name = tab.name;
}

/** For each step: when a visitor could take it, and what it does to the page and to the model. */
const STEP = {
  start: [
    () => true,
    async (world, tab) => {
      await command(tab, 'restart');
      end(world, tab);
      world.offered = undefined;
      const id = await tab.page.evaluate(() => document.querySelector('tetris-game').service.runningId);
      world.games.push({ id, score: 0 });
      play(tab, world.games.at(-1));
      await STEP.drop[1](world, tab);
    },
  ],
  drop: [
    (_, { phase, game }) => phase === 'playing' && game.score < MOST_PIECES * 100,
    async (_, { page, game }) => {
      await page.getByRole('application').press('Space');
      game.score += 100;
    },
  ],
  pause: [
    (_, { phase }) => phase === 'playing',
    async (world, tab) => {
      await tab.page.getByRole('application').press('KeyP');
      [tab.phase, world.offered] = ['paused', tab.game];
    },
  ],
  resume: [(_, { phase }) => phase === 'paused', (_, tab) => (play(tab, tab.game), command(tab, 'resume'))],
  stop: [(_, tab) => isRunning(tab), (world, tab) => (end(world, tab), command(tab, 'stop'))],
  type: [
    () => true,
    async (world, tab) => {
      const name = `Name ${++world.names}`;
      await tab.page.locator('tetris-controls input').fill(name);
      if (tab.game && tab.takesName) tab.game.name = name;
      if (isRunning(tab) && !tab.takesName) tab.nextName = name;
      else rename(world, tab, name);
    },
  ],
  renameOnCard: [
    (_, { phase }) => phase === 'over',
    async (world, tab) => {
      rename(world, tab, (tab.game.name = `Name ${++world.names}`));
      await tab.page.locator('tetris-board input').fill(tab.name);
    },
  ],
  reload: [
    () => true,
    async (world, tab) => {
      if (isRunning(tab)) world.offered = tab.game;
      await tab.page.reload();
      await arrive(world, tab);
    },
  ],
  remove: [
    () => true,
    async (world, tab) => {
      end(world, tab);
      await tab.page.evaluate(() => document.querySelector('main').replaceChildren());
      await tab.page.evaluate((markup) => (document.querySelector('main').innerHTML = markup), GAME);
      await arrive(world, tab);
    },
  ],
  continue: [
    ({ offered }, { phase }) => offered && phase === 'menu',
    async (world, tab) => {
      await tab.page.getByRole('button', { name: /^Continue/ }).click();
      for (const other of world.tabs.filter(({ game }) => game === world.offered)) {
        await reachPhase(other.page, 'menu');
        Object.assign(other, { phase: 'menu', game: undefined, nextName: '' });
      }
      play(tab, world.offered);
    },
  ],
  otherTab: [
    () => true,
    async (world, tab) => {
      // A real tab pauses when it is hidden.
      if (tab.phase === 'playing') await STEP.pause[1](world, tab);
      world.tabs.reverse();
    },
  ],
  outage: [() => true, (world) => (world.down = !world.down)],
};

const OFTEN = ['start', 'start', 'stop', 'stop', 'pause', 'continue', 'continue', 'renameOnCard', 'type'];

for (const seed of SEEDS) {
  test(`each finished game is in both its stores once, with its result and name (seed ${seed})`, async (context) => {
    const server = await startScoreboard([
      '--data',
      temporaryFolder(),
      '--categories',
      'arcade;speed=0.25',
      '--rate-limit',
      '10000',
    ]);
    context.after(() => server.stop());
    const world = { games: [], tabs: [], names: 0, storedName: '', down: false };
    visitor.site.route('/scores', async (request) => {
      if (world.down) return new Response(null, { status: 503 });
      const body = request.method === 'POST' ? await request.text() : undefined;
      return fetch(server.url + new URL(request.url).search, { method: request.method, body });
    });
    const [device, url] = [await visitor.device(), visitor.site.page(`${SCRIPT}<main>${GAME}</main>`)];
    const visits = [await visitor.open(url, device), await visitor.open(url, device)];
    for (const { page } of visits) await arrive(world, (world.tabs[world.tabs.length] = { page }));

    const taken = [];
    for (const pick of fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS })) {
      const [tab] = world.tabs;
      const possible = [...Object.keys(STEP), ...OFTEN].filter((name) => STEP[name][0](world, tab));
      taken.push(possible[pick % possible.length]);
      await STEP[taken.at(-1)][1](world, tab);
      assert.equal((await gameOf(tab.page)).phase, tab.phase, taken.join(' '));
    }

    world.down = false;
    for (const tab of world.tabs) {
      end(world, tab);
      await command(tab, 'reset');
      await command(tab, 'refreshScores');
    }
    const finished = world.games.filter((game) => game.finished);
    const rowsIn = (entries) =>
      finished.map(({ id }) =>
        entries.filter((entry) => entry.id === id).map(({ name, score }) => `${name}: ${score}`),
      );
    const onDevice = () =>
      world.tabs[0].page.evaluate(() => {
        const table$ = document.querySelector('tetris-game').service.table({ storage: 'local', top: 100 });
        return new Promise((listed) => table$.subscribe(({ entries }) => listed(entries)).unsubscribe());
      });
    assert.ok(finished.length >= 4, taken.join(' '));
    await eventually(async () => rowsIn(await onDevice()), rowsIn(finished));
    await eventually(async () => rowsIn(await server.list('arcade;speed=0.25')), rowsIn(finished), 30_000);
    // The browser logs each request that failed, and nothing else may be there.
    for (const { problems } of visits) {
      assert.deepEqual(
        problems.splice(0).filter((problem) => !/Failed to load resource/.test(problem)),
        [],
      );
    }
  });
}
