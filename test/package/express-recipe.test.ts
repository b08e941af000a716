// The manual's Express recipe, run as printed on the built files, and played in a browser.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { freePort } from '../../scripts/free-port.js';
import { root } from '../../scripts/root.js';
import { launchChromium } from '../support/pages.js';
import { temporaryFolder } from '../support/scoreboard.js';
import { visit } from '../support/shared-table.js';
import { until } from '../support/until.js';

const TOKEN = 'a-long-enough-token';
const recipe = readFileSync(join(root, 'docs/server.md'), 'utf8').split(
  '### A weekly contest in your Express app',
)[1];
const [server, markup] = [...recipe.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);

/** What the recipe leaves to the site: a sign-in, and the page. */
const SITE = `import { app } from './contest.js';
app.get('/sign-in', (request, response) => {
  request.session.user = { id: 7, name: 'Ada' };
  response.send(${JSON.stringify(`<!doctype html>${markup}`)});
});`;

it('runs a weekly contest in an Express app', async (t) => {
  assert.ok(server.split('\n').filter(Boolean).length <= 15);
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/tetris-elements'), 'junction');
  for (const name of ['express', 'express-session'])
    symlinkSync(join(root, 'node_modules', name), join(cwd, 'node_modules', name), 'junction');
  for (const [name, text] of Object.entries({
    'package.json': '{"type":"module"}',
    'contest.js': server,
    'site.js': SITE,
  }))
    writeFileSync(join(cwd, name), text);
  const env = { PORT: String(await freePort()), SESSION_SECRET: 'secret', TETRIS_ADMIN_TOKEN: TOKEN };
  const child = spawn(process.execPath, ['site.js'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const origin = `http://127.0.0.1:${env.PORT}`;
  await until(() => fetch(`${origin}/api/tetris/health`).catch(() => false));

  const browser = await launchChromium();
  t.after(() => browser.close());
  const player = await visit(browser, `${origin}/sign-in`);
  await player.drop(3);
  await player.finish();
  await until(() => output.includes('Ada scored 300, rank 1'));
  const headers = { authorization: `Bearer ${TOKEN}` };
  const csv = await fetch(`${origin}/api/tetris/scores-admin/scores.csv?period=week`, { headers });
  assert.match(await csv.text(), /^1,Ada,7,300,/m);
  assert.equal((await fetch(`${origin}/api/tetris/scores`, { method: 'POST', body: '{}' })).status, 401);
});
