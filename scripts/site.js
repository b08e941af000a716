// The HTTP side that `npm start` and the whole-page tests share.
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { once } from 'node:events';

/** Serves a folder's files under `prefix`, uncached and to any origin, as a CDN does. */
export function serveFolder(app, prefix, folder) {
  app.get(
    `${prefix}/*`,
    async (context, next) => {
      await next();
      context.header('Cache-Control', 'no-store');
      context.header('Access-Control-Allow-Origin', '*');
    },
    serveStatic({ root: folder, rewriteRequestPath: (path) => path.slice(prefix.length) }),
  );
}

/** Listens on loopback; port 0 takes any free one. */
export async function listen(app, port = 0) {
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    server,
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
