import { isIP } from 'node:net';
import { causeOf } from '../../refusal.js';

const BAD_URL =
  'The Redis URL must look like redis://user:password@host:6379/0, or start with rediss:// for TLS. ' +
  'Percent-encode any / ? # or % in the password.';

export interface RedisAddress {
  readonly url: string;
  /** Without the user and the password. */
  readonly shown: string;
  readonly password: string;
  /** For TLS, which Node does not tell the host's name by itself. */
  readonly servername: string | undefined;
}

/** Its error has no cause, since that would quote the password. */
export function readAddress(typed: string): RedisAddress {
  const url = URL.parse(typed.trim().replace(/^(["'])(.*)\1$/, '$2'));
  // The rest of a password that was cut short would show after the host.
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || url.hash)
    throw new Error(BAD_URL);
  if (url.search.includes('@')) throw new Error(BAD_URL);
  try {
    decodeURIComponent(url.username);
    return {
      url: url.href,
      shown: `${url.protocol}//${url.host}${url.pathname}`,
      password: decodeURIComponent(url.password),
      servername: isIP(url.hostname.replace(/[[\]]/g, '')) ? undefined : url.hostname,
    };
  } catch {
    throw new Error(BAD_URL);
  }
}

export const TOO_OLD = 'Rooms need Redis 7 or later, or Valkey.';

const ADVICE = [
  [/^NOAUTH/, 'It needs a password: put one in the URL.'],
  [/^WRONGPASS/, 'Check the user and the password in the URL.'],
  [/^NOPERM|ACL/, 'Allow this user the keys and channels tetris:*, and scripts.'],
  [/^READONLY/, 'Use the address of the primary.'],
  [/ECONNREFUSED|ENOTFOUND/, 'Check the host and the port, and that it runs.'],
  [
    /certificate/,
    "Set NODE_EXTRA_CA_CERTS to the provider's CA certificate, and use the host that it names.",
  ],
] as const;

export function explain(error: unknown, { password }: RedisAddress): string {
  const cause = causeOf(error);
  // Redis 5 goes on to quote the command, password and all.
  if (/unknown command .HELLO/i.test(cause)) return `It does not know the command HELLO. ${TOO_OLD}`;
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1] ?? '';
  const safe = password ? cause.replaceAll(password, '***') : cause;
  return `${safe.replace(/\.?$/, '.')} ${advice}`.trim();
}

/** This is how it fails when only one side speaks TLS. Later on, the same errors mean an outage. */
export function explainAtStart(error: unknown, address: RedisAddress): string {
  const isCutOff = /ECONNRESET|closed unexpectedly|not answered|SSL routines/.test(causeOf(error));
  const advice = isCutOff ? ' Use rediss:// if it expects TLS, and redis:// if not.' : '';
  return explain(error, address) + advice;
}
