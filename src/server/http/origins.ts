import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { quote } from '../../engine/options.js';
import { refuse } from '../refusal.js';
import type { CallContext, Env } from './call.js';

export function originOf(text: string): string {
  // "null" is what a sandboxed frame or a file:// page sends.
  if (text === '*' || text === 'null') return text;
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (origin === 'null') throw new Error(`${quote(text)} is not an origin: write it as https://example.com.`);
  return origin;
}

const EXPOSED_HEADERS =
  'ETag,Retry-After,Tetris-Best-Per-Player,Tetris-Closed,Tetris-Period,Tetris-Ranks,Tetris-Replays,Tetris-Today';

/** Whether a page of another origin has sent it. A program is no page, and has nobody else's cookies. */
function isForeign({ url, headers }: Request): boolean {
  const [origin, site] = [headers.get('origin'), headers.get('sec-fetch-site')];
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!origin) return false;
  // A proxy that adds HTTPS hides the scheme, and may hide the host. A form cannot set this header.
  const hosts = [new URL(url).host, headers.get('x-forwarded-host')];
  return !URL.canParse(origin) || !hosts.includes(new URL(origin).host);
}

/** Whether its page is the server's own or a listed one. With sign-in, even `*` does not let one use a cookie. */
export function mayActAsPlayer(request: Request, listed: readonly string[], hasSignIn: boolean): boolean {
  if (listed.includes(request.headers.get('origin') ?? '') || !isForeign(request)) return true;
  return listed.includes('*') && !(hasSignIn && request.headers.get('cookie'));
}

/** CORS for the listed origins. A write from any other is refused too, since a form needs no preflight. */
export function allowOrigins(
  listed: readonly string[] | undefined,
  hasSignIn: boolean,
): MiddlewareHandler<Env> {
  const origins = listed ?? ['*'];
  const isOpen = origins.includes('*');
  const answerPreflight = cors({
    origin: isOpen ? '*' : [...origins],
    credentials: !isOpen,
    allowMethods: ['GET', 'POST', 'DELETE'],
    maxAge: 7200,
  });

  function mayWrite({ req }: CallContext): boolean {
    if (isOpen && (!hasSignIn || req.method === 'OPTIONS')) return true;
    return mayActAsPlayer(req.raw, listed ?? [], hasSignIn);
  }

  return async (context, next) => {
    const { req } = context;
    const origin = req.header('origin') ?? '';
    if (req.method !== 'GET' && req.method !== 'HEAD' && !mayWrite(context)) {
      const cause = `The origin ${quote(origin)} is not allowed: --origin lists those that are.`;
      const readable: Record<string, string> = isOpen ? { 'access-control-allow-origin': '*' } : {};
      refuse('origin', 'The score server takes no results from this site.', readable, cause);
    }
    if (req.method === 'OPTIONS') return answerPreflight(context, next);

    // Not through `cors`, which makes every answer anew as a stream, and that is slow.
    await next();
    const { headers } = context.res;
    headers.set('access-control-expose-headers', EXPOSED_HEADERS);
    if (isOpen) return headers.set('access-control-allow-origin', '*');
    headers.set('access-control-allow-credentials', 'true');
    headers.append('vary', 'Origin');
    if (origins.includes(origin)) headers.set('access-control-allow-origin', origin);
  };
}
