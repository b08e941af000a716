// Mounts, plays and removes games, and counts what stays behind.
import assert from 'node:assert/strict';
import { eventually } from './visitor.js';

/** Runs before the page's scripts. No protocol counter lists timers, so they are counted as they are set. */
function countTimers() {
  const pending = (globalThis.pendingTimers = new Set());
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realSet, realClear] = [globalThis[set], globalThis[clear]];
    globalThis[set] = (callback, ...rest) => {
      const id = realSet(
        (...args) => {
          if (set !== 'setInterval') pending.delete(set + id);
          callback(...args);
        },
        ...rest,
      );
      pending.add(set + id);
      return id;
    };
    globalThis[clear] = (id) => (pending.delete(set + id), realClear(id));
  }
}

/** Runs in the page. Each round leaves the game in another phase. */
async function mountPlayRemove({ markup, rounds, lingerMs = 0 }) {
  const frame = () => new Promise(requestAnimationFrame);
  const stage = document.querySelector('main');
  const mounted = (globalThis.mounted ??= []);
  for (let round = 0; round < rounds; round++) {
    stage.innerHTML = markup;
    const game = stage.querySelector('tetris-game');
    mounted.push([game.service, ...stage.children].map((one) => new WeakRef(one)));
    await frame();
    game.start();
    for (const action of ['left', 'rotateCw', 'hardDrop', 'hardDrop']) game.act(action);
    if (game.state.pieces !== 2) throw new Error('The game did not play.');
    game[['resume', 'pause', 'stop', 'reset', 'close'][round % 5]]();
    await frame();
    // Every other viewer is removed while it plays, and the rest while they load.
    while (round % 2 && stage.querySelector('tetris-replay')?.duration === 0) await frame();
    await new Promise((done) => setTimeout(done, lingerMs));
    stage.replaceChildren();
  }
  // The browser itself holds on to the last thing that had the focus or was laid out, and its autofill to the last form control.
  document.querySelector('button').focus();
  document.querySelector('p').innerHTML = '<select><option>One</option><option>Two</option></select>';
  await frame();
  document.querySelector('select').value = 'Two';
  await new Promise((done) => setTimeout(done, 300));
}

export const LEAK_SCENES = {
  'a bare tag': '<tetris-game></tetris-game>',
  'a game with every extra, and panels beside it': `
    <tetris-game id="g" layout="compact" lang="de" keyboard="page" sound attract narration storage="/scores"></tetris-game>
    <tetris-scoreboard for="g" storage="local"></tetris-scoreboard><tetris-controls for="g"></tetris-controls>
    <tetris-replay src="/demo/replay.json"></tetris-replay>`,
};

export async function expectNoLeak(visitor, markup: string, rounds: number) {
  visitor.site.route('/scores', async (request) =>
    Response.json(request.method === 'GET' ? [] : await request.json()),
  );
  const device = await visitor.device();
  await device.addInitScript(`(${countTimers})()`);
  const { page } = await visitor.show('<button>Elsewhere</button><p></p><main></main>', device);
  const session = await device.newCDPSession(page);
  async function count() {
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    const [timers, games] = await page.evaluate(
      '[pendingTimers.size, mounted.flat().filter((one) => one.deref()).length]',
    );
    return { nodes, listeners: jsEventListeners, timers, games };
  }

  // The first games leave what is made once: the templates, and the parts that load on first use.
  await page.evaluate(mountPlayRemove, { markup, rounds: 5 });
  await page.waitForLoadState('networkidle');
  await page.evaluate(mountPlayRemove, { markup, rounds: 5, lingerMs: 300 });
  await eventually(
    async () => {
      const { timers, games } = await count();
      return { timers, games };
    },
    { timers: 0, games: 0 },
  );
  const before = await count();

  await page.evaluate(mountPlayRemove, { markup, rounds });
  await eventually(count, before);
  assert.equal(await page.evaluate('mounted.length'), rounds + 10);
}
