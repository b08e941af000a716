import { Hono, type MiddlewareHandler } from 'hono';
import type { Moderation } from '../admin/moderation.js';
import { createAdminRoutes } from '../admin/routes.js';
import { AdminGuard } from '../admin/token.js';
import type { Archive } from '../archive/archive.js';
import { causeOf, Refusal, refuse, unavailable } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { CallContext, Env } from './call.js';
import { Health } from './health.js';
import { answerList, withholdsReplays } from './listing.js';
import { allowOrigins } from './origins.js';
import { answerSubmissions } from './submitting.js';

const notListed = () => refuse('not-found', 'No entry has this id.');

const roomsAreOff = () =>
  refuse('not-found', 'This server has no rooms.', {}, 'Rooms are off: --rooms turns them on.');
const notUpgraded = () =>
  refuse(
    'upgrade',
    'Rooms are served over a WebSocket. A proxy must pass the Upgrade and Connection headers on, and your own server must call scoreboard.upgrade.',
    { upgrade: 'websocket' },
  );

function logRequests(log: (line: string) => void): MiddlewareHandler<Env> {
  return async (context, next) => {
    const start = performance.now();
    await next();
    context.res.headers.set('x-content-type-options', 'nosniff');
    const { req, res, error } = context;
    const took = `${Math.round(performance.now() - start)}ms`;
    const cause = error ? ` ${causeOf(error.cause ?? error)}` : '';
    // Without the query, where a site may carry a token.
    log(
      `${new Date().toISOString()} ${req.method} ${new URL(req.url).pathname} ${res.status} ${took}${cause}`,
    );
  };
}

/** The protocol over an archive. */
export function createRoutes(settings: Settings, archive: Archive, moderation: Moderation): Hono<Env> {
  const { adminToken, basePath, origins, players, log } = settings;
  const health = new Health();
  const guard = new AdminGuard(settings);

  async function answerEntry(context: CallContext): Promise<Response> {
    const found = await moderation.find(context.req.param('id') ?? '').catch(unavailable);
    const { entry, replay, identity } = found ?? notListed();
    const isBanned = (await archive.bans().catch(unavailable)).of(entry.name, identity);
    const isPublic = !isBanned && !withholdsReplays(settings, entry.category, new Date());
    if (!isPublic && !guard.recognises(context)) {
      if (isBanned) notListed();
      refuse('replay-withheld', 'This replay can be watched once its table has closed.');
    }
    return context.json({ ...entry, replay }, 200, { 'cache-control': isPublic ? 'no-cache' : 'no-store' });
  }

  const only = (allow: string) => () => refuse('method', `This path takes only ${allow}.`, { allow });
  const allow = adminToken ? 'GET, DELETE' : 'GET';

  const routes = new Hono<Env>({ getPath: (_, options) => options?.env?.path ?? '/' })
    .use(logRequests(log), allowOrigins(origins, players.haveSignIn))
    .get('/health', async (context) => {
      await health.check(archive).catch(unavailable);
      return context.json({ status: 'ok' }, 200, { 'cache-control': 'no-store' });
    })
    .get('/scores', (context) => answerList(context, settings, archive))
    .post('/scores', answerSubmissions(settings, archive, health))
    .get('/scores/:id', answerEntry)
    .delete('/scores/:id', async (context) => {
      if (!adminToken) refuse('method', 'Deleting is off: the server has no TETRIS_ADMIN_TOKEN.', { allow });
      guard.check(context);
      const removed = await moderation.remove(context.req.param('id')).catch(unavailable);
      return removed ? context.body(null, 204) : notListed();
    })
    .all('/rooms', () => (settings.rooms ? notUpgraded() : roomsAreOff()))
    .all('/scores', only('GET, POST'))
    .all('/scores/:id', only(allow));
  if (adminToken) routes.route('/scores-admin', createAdminRoutes(moderation, guard));
  return routes
    .all('*', () =>
      refuse(
        'not-found',
        `There is nothing at this path. The scores are at ${basePath}/scores${settings.rooms ? `, and the rooms at ${basePath}/rooms` : ''}.`,
      ),
    )
    .onError((error) =>
      (error instanceof Refusal
        ? error
        : new Refusal('internal', 'The score server failed; its log has the cause.')
      ).toResponse(),
    );
}
