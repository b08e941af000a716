import { Hono } from 'hono';
import { quote } from '../../engine/options.js';
import { fieldsOf } from '../checks/submission.js';
import { bodyOf, type Env } from '../http/call.js';
import { refuse, unavailable } from '../refusal.js';
import { csvOf } from './csv.js';
import type { Moderation } from './moderation.js';
import { answerPage, answerScript } from './page.js';
import type { AdminGuard } from './token.js';

const LARGEST_BAN_BYTES = 16_384;

/** All under `/scores-admin`. Only the page and its script need no token. */
export function createAdminRoutes(moderation: Moderation, guard: AdminGuard): Hono<Env> {
  return new Hono<Env>()
    .use(async (context, next) => {
      await next();
      context.res.headers.set('cache-control', 'no-store');
    })
    .get('/', answerPage)
    .get('/page.js', answerScript)
    .use((context, next) => {
      guard.check(context);
      return next();
    })
    .get('/tables', async (context) => context.json(await moderation.categories().catch(unavailable)))
    .get('/entries', async (context) => {
      const { name = '', offset = '0', ...table } = context.req.query();
      if (!/^\d+$/.test(offset))
        refuse('request', `The offset must be a whole number, not ${quote(offset)}.`);
      return context.json(await moderation.search(table, name, Number(offset)).catch(unavailable));
    })
    .get('/entries/:id', async (context) => {
      const found = await moderation.find(context.req.param('id')).catch(unavailable);
      const { entry, replay } = found ?? refuse('not-found', 'No entry has this id.');
      return context.json({ ...entry, replay });
    })
    .get('/scores.csv', async (context) => {
      const { category, period } = context.req.query();
      const entries = await moderation.entries({ category, period }).catch(unavailable);
      const name = `scores ${category || 'arcade'} ${period || 'all'}`.replace(/\W+/g, '-');
      return context.body(csvOf(entries), 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="${name}.csv"`,
      });
    })
    .get('/bans', async (context) => context.json(await moderation.bans().catch(unavailable)))
    .post('/bans', async (context) => {
      const request = fieldsOf(await bodyOf(context, LARGEST_BAN_BYTES), 'one ban');
      return context.json(await moderation.ban(request).catch(unavailable), 201);
    })
    .delete('/bans/:id', async (context) => {
      const wasThere = await moderation.unban(context.req.param('id')).catch(unavailable);
      return wasThere ? context.body(null, 204) : refuse('not-found', 'No ban has this id.');
    });
}
