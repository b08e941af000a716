import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import { getMimeType } from 'hono/utils/mime';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { docsPages } from './demo/docs-pages.js';
import { root } from './root.js';
import { listen, serveFolder } from './site.js';

const PORTS_TO_TRY = 20;

async function listenNear(app, port) {
  for (let next = port; next < Math.min(port + PORTS_TO_TRY, 65536); next++) {
    try {
      return await listen(app, next);
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
  return listen(app);
}

/** Runs the built command on a free port. `address` is undefined if it does not start. */
function runScoreboard(data) {
  const args = [join(root, 'dist/tetris-scoreboard.js'), '--port', '0', '--data', data, '--rooms'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const address = new Promise((resolve) => {
    let listening = false;
    createInterface({ input: child.stdout }).on('line', (line) => {
      const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (listening || !origin) return console.log(line);
      listening = true;
      resolve(origin);
    });
    exited.then(() => resolve(undefined));
  });
  process.on('exit', () => child.kill());
  return { address, stop: () => (child.kill(), exited) };
}

function unavailable() {
  const problem = { status: 503, title: 'Service Unavailable', detail: 'The scoreboard is not running.' };
  return Response.json(problem, { status: 503, headers: { 'content-type': 'application/problem+json' } });
}

/** Hands a WebSocket on with its headers as they are, so that the scoreboard sees the demo's origin as its own. */
function passUpgrade(origin, { method, url, headers }, socket, head) {
  const { port, hostname } = new URL(origin);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const upstream = connect({ port, host: hostname, noDelay: true });
  upstream.write(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1');
  upstream.write(head);
  pipeline(socket, upstream, socket, () => socket.destroy());
}

/** The contest example's back end, which imports the built server. Undefined if it does not start. */
async function openContest(data) {
  const { createContest } = await import('../demo/contest-server.js');
  return createContest({ data }).catch((error) =>
    console.error(`The contest did not start: ${error.message}`),
  );
}

export async function serveDemo({ port, data = join(root, '.scores') }) {
  const scoreboard = runScoreboard(data);
  const scores = await scoreboard.address;
  if (!scores) console.error('The scoreboard did not start, so the demo has no shared table.');

  const contest = await openContest(join(data, 'contest'));

  const app = new Hono();
  app.all('/contest/*', ({ req }) => contest?.fetch(req.raw) ?? unavailable());
  for (const path of ['/', '/demo']) app.get(path, (context) => context.redirect('/demo/'));
  for (const folder of ['demo', 'dist']) serveFolder(app, `/${folder}`, join(root, folder));
  app.get('/docs/:name', (context) => {
    const name = context.req.param('name');
    const content = docsPages().get(name);
    return content ? context.body(content(), 200, { 'content-type': getMimeType(name) }) : context.notFound();
  });
  app.on('ALL', ['/scores/*', '/rooms'], ({ req }) => {
    if (!scores) return unavailable();
    const { pathname, search } = new URL(req.url);
    return proxy(scores + pathname + search, { raw: req.raw }).catch(unavailable);
  });

  const site = await listenNear(app, port);
  site.server.on('upgrade', (request, socket, head) =>
    scores ? passUpgrade(scores, request, socket, head) : socket.destroy(),
  );
  let closing;
  return {
    origin: site.origin,
    close: () => (closing ??= Promise.all([site.close(), scoreboard.stop(), contest?.close()])),
  };
}
