import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { quote } from '../engine/options.js';
import { TABLE_SIZE } from '../scores/ranking.js';
import type { Archive } from './archive/archive.js';
import { categoryFilter, DEFAULT_CATEGORIES } from './categories.js';
import { digest, isSameSecret } from './digest.js';
import { DEFAULTS, type ScoreboardOptions } from './options.js';
import { allowOrigins } from './origins.js';
import { RateLimit } from './rate-limit.js';
import { causeOf, Refusal } from './refusal.js';
import { checkSubmission, ID_PATTERN } from './submission.js';

type Env = { Bindings: { archive: Archive; address: string } };

const NOT_RANKED = `A table keeps its best ${TABLE_SIZE} entries, and this is not among them.`;

function refuse(...cause: ConstructorParameters<typeof Refusal>): never {
  throw new Refusal(...cause);
}

/** Whatever goes wrong in storage may pass, so the client is told to keep its result and try again. */
function unavailable(error: unknown): never {
  if (error instanceof Refusal) throw error;
  refuse(503, 'The score server cannot reach its storage just now.', { 'retry-after': '5' }, error);
}

const notListed = () => refuse(404, 'No entry has this id.');

function idOf({ req }: Context<Env>): string {
  const id = req.param('id') ?? '';
  return ID_PATTERN.test(id) ? id : notListed();
}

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

function limitBody(maxSize: number): MiddlewareHandler<Env> {
  const onError = () => refuse(413, `The submission is too large: --max-body allows ${maxSize} bytes.`);
  const measure = bodyLimit({ maxSize, onError });
  // Measuring opens the body as a web stream, which is slow, and needless for one of a declared length.
  return (context, next) => {
    const length = context.req.header('content-length');
    if (!length || context.req.header('transfer-encoding')) return measure(context, next);
    return Number(length) <= maxSize ? next() : onError();
  };
}

async function list(context: Context<Env>): Promise<Response> {
  const { category = 'arcade', limit = String(TABLE_SIZE) } = context.req.query();
  if (!/^[1-9]\d*$/.test(limit)) refuse(400, `The limit must be a whole number from 1, not ${quote(limit)}.`);
  if (category.includes('\0')) refuse(400, 'The category contains a null character.');
  const entries = await context.env.archive
    .list(category, Math.min(Number(limit), TABLE_SIZE))
    .catch(unavailable);
  const body = JSON.stringify(entries);
  const etag = `"${digest(body).slice(0, 32)}"`;
  const headers = { etag, 'cache-control': 'no-cache' };
  // `includes` also finds it in a list, or made weak by a proxy that compresses.
  return context.req.header('if-none-match')?.includes(etag)
    ? context.body(null, 304, headers)
    : context.body(body, 200, { ...headers, 'content-type': 'application/json' });
}

/** The protocol over an archive. Throws if an option is wrong. */
export function createRoutes(options: ScoreboardOptions, log: (line: string) => void): Hono<Env> {
  const { rateLimit = DEFAULTS.rateLimit, maxBody = DEFAULTS.maxBody, trustProxy, adminToken } = options;
  for (const [name, value] of Object.entries({ rateLimit, maxBody })) {
    if (!(value >= 1)) throw new RangeError(`${name} must be a number from 1, not ${quote(value)}.`);
  }
  const keeps = categoryFilter(options.categories ?? DEFAULT_CATEGORIES);
  const writes = new RateLimit(rateLimit);

  const limitRate: MiddlewareHandler<Env> = ({ req, env }, next) => {
    // Only the last address is the proxy's own word; the client writes those before it.
    const forwarded = trustProxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
    writes.count(forwarded || env.address);
    return next();
  };
  const only = (allow: string) => () => refuse(405, `This path takes only ${allow}.`, { allow });
  const entryMethods = { allow: adminToken ? 'GET, DELETE' : 'GET' };

  return new Hono<Env>({ strict: false })
    .use(logRequests(log), allowOrigins(options.origins ?? ['*']))
    .get('/health', async (context) => {
      await context.env.archive.ping().catch(unavailable);
      return context.json({ status: 'ok' }, 200, { 'cache-control': 'no-store' });
    })
    .get('/scores', list)
    .post('/scores', limitRate, limitBody(maxBody), async (context) => {
      const body = await context.req.text().catch(() => refuse(400, 'The body was cut short.'));
      const score = checkSubmission(body, keeps, new Date());
      const { entry, rank, replaced } = await context.env.archive.submit(score).catch(unavailable);
      if (rank === null) return context.json({ ...entry, rank, detail: NOT_RANKED });
      return context.json({ ...entry, rank }, replaced ? 200 : 201);
    })
    .get('/scores/:id', async (context) => {
      const { entry, replay } =
        (await context.env.archive.find(idOf(context)).catch(unavailable)) ?? notListed();
      return context.json({ ...entry, replay }, 200, { 'cache-control': 'no-cache' });
    })
    .delete('/scores/:id', limitRate, async (context) => {
      if (!adminToken) refuse(405, 'Deleting is off: the server has no TETRIS_ADMIN_TOKEN.', entryMethods);
      const token = /^Bearer +(.*)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '';
      if (!isSameSecret(token, adminToken)) {
        refuse(401, 'Deleting needs the admin token, as "Authorization: Bearer …".', {
          'www-authenticate': 'Bearer',
        });
      }
      const removed = await context.env.archive.remove(idOf(context)).catch(unavailable);
      return removed ? context.body(null, 204) : notListed();
    })
    .all('/scores', only('GET, POST'))
    .all('/scores/:id', only(entryMethods.allow))
    .all('*', () => refuse(404, 'There is nothing at this path. The scores are at /scores.'))
    .onError((error) =>
      (error instanceof Refusal
        ? error
        : new Refusal(500, 'The score server failed; its log has the cause.')
      ).toResponse(),
    );
}
