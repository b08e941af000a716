import type { ClientBase } from 'pg';
import { causeOf } from '../../refusal.js';

/** The network's own codes, and PostgreSQL's for a lost connection, a conflict, overload and shutdown. */
const PASSING_CODE =
  /^(E(CONN\w+|HOST\w+|NET\w+|TIMEDOUT|PIPE|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)|(08|40|53|57)\w{3}|55P03)$/;
/** `pg` gives these no code. */
const PASSING_MESSAGE = /timeout|Connection terminated|connection error/i;
/** PgBouncer has one code for all its errors, such as a full pool. These are the ones that last. */
const POOLER_CODE = '08P01';
const POOLER_REFUSAL =
  /authentication failed|password|no such (database|user)|does not exist|not allowed|rejected|unsupported|SSL required/i;

/** Whether waiting may mend it. It will not mend a password, a certificate, a grant or a missing database. */
export function isOutage(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === 'connect') return true;
  if (code === POOLER_CODE) return !POOLER_REFUSAL.test(causeOf(error));
  return code ? PASSING_CODE.test(code) : PASSING_MESSAGE.test(causeOf(error));
}

const ADVICE = [
  [/password must be/, 'It needs a password: set PGPASSWORD, or put one in the URL.'],
  [/does not support SSL/, 'If you trust the network between them, add sslmode=disable to the URL.'],
  [
    /certificate/,
    "Add sslrootcert=FILE to the URL with the provider's CA certificate, and use the host that it names.",
  ],
  [
    /permission denied|must be owner/,
    'Start once as the owner of the tables, and grant this role their use.',
  ],
] as const;

const UNUSABLE = 'The database cannot be used:';

export function explain(error: unknown): string {
  const cause = causeOf(error);
  if (cause.startsWith(UNUSABLE)) return cause;
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1];
  return `${UNUSABLE} ${cause}${advice ? `. ${advice}` : ''}`;
}

/** SQL_ASCII stores any bytes as they come, so names survive in it too. */
export async function checkEncoding(client: ClientBase): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Error(`Its encoding is ${encoding}, which cannot hold every name. Use one with ENCODING 'UTF8'.`);
}
