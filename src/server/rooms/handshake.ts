import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { quote } from '../../engine/options.js';
import { addressOf } from '../http/call.js';
import { mayActAsPlayer } from '../http/origins.js';
import { refuse, type Refusal } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { Caller } from './socket-handler.js';

function requestOf({ url, headers, socket }: IncomingMessage): Request {
  try {
    const origin = `${'encrypted' in socket ? 'https' : 'http'}://${headers.host ?? 'localhost'}`;
    const pairs = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
    return new Request(new URL(url ?? '/', origin), { headers: pairs });
  } catch {
    refuse('request', 'The request has a bad host or header.');
  }
}

/** Throws a `Refusal` for a page that may not connect. A browser lets any page try, and with the player's cookies. */
export function callerOf(incoming: IncomingMessage, { origins, players, proxyHops }: Settings): Caller {
  const request = requestOf(incoming);
  if (!mayActAsPlayer(request, origins ?? [], players.haveSignIn)) {
    const cause = `The origin ${quote(request.headers.get('origin'))} is not allowed: --origin lists those that are.`;
    refuse('origin', 'The server has no rooms for this site.', {}, cause);
  }
  const address = addressOf({ request, address: incoming.socket.remoteAddress ?? '' }, proxyHops);
  return { request, incoming, address };
}

/** Node has given the socket up, so the answer is written by hand. */
export function turnAway(socket: Duplex, { status, body }: Refusal): void {
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'LimitedSocket: close',
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
