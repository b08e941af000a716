import { Hono } from 'hono';
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { root } from '../../scripts/root.js';
import { listen } from '../../scripts/site.js';
import { temporaryFolder } from '../support/scoreboard.js';

async function start(context, port, data) {
  const args = ['scripts/start.js', '--port', port, '--data', data];
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  context.after(() => child.kill());
  for await (const line of createInterface({ input: child.stdout })) {
    const origin = /The demo is at (http:\/\/[\d.:]+)/.exec(line)?.[1];
    if (origin) return { origin, stop: () => (child.kill(), once(child, 'exit')) };
  }
  assert.fail('It printed no address.');
}

it('npm start serves the demo, the build and the scores beside a taken port, and stops', async (context) => {
  const data = temporaryFolder();
  const taken = await listen(new Hono());
  context.after(taken.close);

  const { origin, stop } = await start(context, new URL(taken.origin).port, data);
  assert.notEqual(origin, taken.origin);
  assert.match(await (await fetch(origin)).text(), /<tetris-game/);
  assert.match((await fetch(`${origin}/dist/cdn/tetris.js`)).headers.get('content-type'), /javascript/);
  assert.equal((await fetch(`${origin}/package.json`)).status, 404);
  assert.deepEqual(await (await fetch(`${origin}/scores?category=arcade`)).json(), []);
  assert.match(await (await fetch(`${origin}/docs/recipes.html`)).text(), /<h1 id="recipes">/);
  assert.equal((await fetch(`${origin}/contest/user`)).status, 200);
  const post = {
    method: 'POST',
    headers: { origin, 'content-type': 'application/json' },
    body: '{"name":"A"}',
  };
  const refusal = await fetch(`${origin}/scores`, post);
  assert.match(
    `${refusal.status} ${refusal.headers.get('content-type')}`,
    /^(400|422) application\/problem\+json/,
  );
  assert.deepEqual(await stop(), [0, null]);

  // A scoreboard that had been left running would still hold the folder.
  const again = await start(context, '0', data);
  assert.equal((await fetch(`${again.origin}/scores?category=arcade`)).status, 200);
  await again.stop();
});
