// Rooms on the built files: from the command, in an Express app as the manual has it, and under `npm start`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { serveDemo } from '../../scripts/demo-server.js';
import { freePort } from '../../scripts/free-port.js';
import { root } from '../../scripts/root.js';
import { enterRoom } from '../support/room-sockets.js';
import { clientOf, startScoreboard, temporaryFolder } from '../support/scoreboard.js';
import { until } from '../support/until.js';
import { game } from './contest-contract.js';
import { assertRefused, openScoreboard } from './contract.js';

async function start(t, flags, env = {}) {
  const server = await startScoreboard(['--data', temporaryFolder(), '--host', '127.0.0.1', ...flags], {
    env,
  });
  t.after(() => server.stop());
  return { ...server, rooms: new URL('/rooms', server.url).href };
}

describe('rooms from the command', () => {
  it('are served until it stops, which tells the pages to come back', async (t) => {
    const { rooms, call, stop } = await start(t, ['--from-env'], { TETRIS_ROOMS: 'true', REDIS_URL: '' });
    assertRefused(await call('/rooms'), '426 upgrade', /proxy must pass the Upgrade/);
    const ada = await enterRoom(rooms, { name: 'Ada' });
    const deaf = await enterRoom(rooms, { code: ada.code });
    await ada.until(() => ada.entries.some(({ type }) => type === 'tick'));
    deaf.socket.pause();
    assert.deepEqual([await stop(), await ada.ending()], [0, 'unavailable']);
    deaf.socket.terminate();
  });

  it('leave scores to a client that offers another upgrade', async (t) => {
    const { url, ids } = await start(t, ['--rooms']);
    const post = request(url, { method: 'POST', headers: { connection: 'Upgrade', upgrade: 'h2c' } });
    const [response] = await once(post.end(JSON.stringify(game('a', 1))), 'response');
    assert.deepEqual([response.resume().statusCode, await ids()], [201, ['a']]);
  });

  it('are off unless asked for, and Redis with them', async (t) => {
    const REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
    const { call } = await start(t, ['--from-env'], { REDIS_URL });
    assertRefused(await call('/rooms'), '404 not-found', /no rooms/);
    await assert.rejects(start(t, ['--redis', REDIS_URL]), /needs --rooms/);
    await assert.rejects(start(t, ['--from-env', '--rooms'], { REDIS_URL }), /Redis at .* cannot be used/);
  });
});

describe('rooms in your own server', () => {
  it('leave any other upgrade alone', async (t) => {
    const untouchable = Object.freeze({});
    for (const [rooms, url] of [
      [false, '/api/rooms'],
      [true, '/rooms'],
      [true, '/api/rooms/chat'],
    ]) {
      const board = await openScoreboard(t, { data: temporaryFolder(), basePath: '/api', rooms });
      assert.equal(board.upgrade({ url }, untouchable, Buffer.of()), false);
    }
  });

  it("reach an Express session, by the manual's recipe", async (t) => {
    const [, recipe] = /```js\n(.*?)```/s.exec(readFileSync(join(root, 'docs/room-servers.md'), 'utf8'));
    const signIn = `app.get('/sign-in', (req, res) => res.json((req.session.user = { id: 7, name: 'Ada' })));`;
    const cwd = temporaryFolder();
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(root, join(cwd, 'node_modules/tetris-elements'), 'junction');
    for (const name of ['express', 'express-session'])
      symlinkSync(join(root, 'node_modules', name), join(cwd, 'node_modules', name), 'junction');
    writeFileSync(join(cwd, 'site.mjs'), recipe + signIn);
    const env = { PORT: String(await freePort()), SESSION_SECRET: 'secret' };
    const child = spawn(process.execPath, ['site.mjs'], { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] });
    t.after(() => child.kill('SIGKILL'));
    const origin = `http://127.0.0.1:${env.PORT}`;
    const { headers } = await until(() => fetch(`${origin}/sign-in`).catch(() => false));
    const [cookie] = headers.get('set-cookie').split(';');

    const url = `${origin}/api/tetris/rooms`;
    assert.deepEqual((await enterRoom(url, {}, { origin, headers: { cookie } })).names, ['Ada']);
    assert.equal(await (await enterRoom(url, {}, { origin })).ending(), 'sign-in');
    const site = clientOf(`${origin}/api/tetris/scores`);
    assertRefused(await site.call(url), '426 upgrade', /WebSocket/);
    assert.equal((await site.post(game('a', 1), { cookie })).body.name, 'Ada');
  });
});

it('serves rooms on the origin of the demo', async (t) => {
  t.mock.method(console, 'log', () => {});
  const { origin, close } = await serveDemo({ port: 0, data: temporaryFolder() });
  t.after(close);
  const ada = await enterRoom(`${origin}/rooms`, { name: 'Ada' }, { origin });
  await assert.rejects(enterRoom(`${origin}/rooms`, {}, { origin: 'https://a.example' }), /403/);
  await close();
  assert.deepEqual([ada.names, await ada.ending()], [['Ada'], 'unavailable']);
});
