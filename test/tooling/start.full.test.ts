import { Hono } from 'hono';
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { it } from 'node:test';
import { DEMO_TARGETS } from '../../scripts/demo/targets.js';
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

// A fresh clone has only these, while the other tests run on a whole build.
it('npm start builds every file that the demo names', () => {
  const out = temporaryFolder();
  execFileSync(process.execPath, ['scripts/build.js', ...DEMO_TARGETS, '--out', out], { cwd: root });
  const sources = ['demo', 'demo/playground', 'demo/react'].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => /\.(html|jsx?|css)$/.test(file))
      .map((file) => readFileSync(join(root, folder, file), 'utf8')),
  );
  const named = sources.join().match(/(?<=\.\.\/dist\/)[\w./-]+\.\w+/g);
  assert.ok(named.includes('cdn/auto.js'));
  // The first is loaded by auto.js and the frame, and the second is run by the demo's server.
  const wanted = new Set([...named, 'cdn/diagram.js', 'tetris-scoreboard.js']);
  assert.deepEqual(
    [...wanted].filter((file) => !existsSync(join(out, file))),
    [],
  );
});
