import { getRequestListener } from '@hono/node-server';
import type { IncomingMessage } from 'node:http';
import type { Scoreboard } from '../options.js';
import type { Settings } from '../settings.js';
import type { Call } from './call.js';
import { pathWithin } from './paths.js';

/** With what Express, Connect and their body parsers add. */
interface HostRequest extends IncomingMessage {
  /** `url` lacks the path that the middleware is mounted at. */
  readonly originalUrl?: string;
  /** The client's address, by the app's own `trust proxy` setting. */
  readonly ip?: string;
  readonly body?: unknown;
}

/** Undefined unless a parser before this one has used the stream up. */
function parsedBodyOf({ readableEnded, body }: HostRequest): string | undefined {
  if (!readableEnded) return;
  return typeof body === 'string' || Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body ?? null);
}

export function createMiddleware(
  { basePath, adminToken, rooms }: Settings,
  answer: (call: Call) => Promise<Response>,
): Scoreboard['middleware'] {
  const ours = new RegExp(
    `^/(health$|scores(/[^/]+)?$${adminToken ? '|scores-admin(/|$)' : ''}${rooms ? '|rooms$' : ''})`,
  );
  const pathOf = ({ url = '', originalUrl = url }: HostRequest) =>
    pathWithin(basePath, url) ?? pathWithin(basePath, originalUrl) ?? '/';

  const listener = getRequestListener(
    (request, bindings) => {
      const incoming = bindings.incoming as HostRequest;
      const address = incoming.ip ?? incoming.socket.remoteAddress ?? '';
      return answer({ request, path: pathOf(incoming), address, incoming, body: parsedBodyOf(incoming) });
    },
    // The host's `Request` and `Response` are not ours to replace.
    { overrideGlobalObjects: false },
  );
  return (request, response, next) => {
    if (next && !ours.test(pathOf(request))) next();
    else void listener(request, response);
  };
}
