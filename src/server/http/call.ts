import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { IncomingMessage } from 'node:http';
import { refuse } from '../refusal.js';

/** A request, with what `fetch` or the middleware knows about it. */
export interface Call {
  /** As it was given. Hono may put a copy in its place. */
  readonly request: Request;
  /** Without the base path. */
  readonly path: string;
  readonly address: string;
  readonly incoming?: IncomingMessage;
  /** Where the host's own parser has read it already. */
  readonly body?: string;
}

export type Env = { Bindings: Call };
export type CallContext = Context<Env>;

/** Each proxy adds the address that it sees, and the client writes whatever comes before those. */
export function addressOf(
  { request, address }: Pick<Call, 'request' | 'address'>,
  proxyHops: number,
): string {
  const chain = proxyHops > 0 ? request.headers.get('x-forwarded-for')?.split(',') : undefined;
  return chain?.slice(-proxyHops)[0]?.trim() || address;
}

export async function bodyOf(context: CallContext, maxSize: number): Promise<string> {
  const { req, env } = context;
  const onError = () =>
    refuse('too-large', `The submission is too large: --max-body allows ${maxSize} bytes.`);
  if (env.body !== undefined) return Buffer.byteLength(env.body) <= maxSize ? env.body : onError();
  // Measuring opens the body as a web stream, which is slow, and needless for one of a declared length.
  const length = req.header('transfer-encoding') ? undefined : req.header('content-length');
  if (!length) await bodyLimit({ maxSize, onError })(context, async () => {});
  else if (!(Number(length) <= maxSize)) onError();
  return req.text().catch(() => refuse('request', 'The body was cut short.'));
}
