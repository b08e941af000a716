import { causeOf } from '../../refusal.js';

/** The network's own codes, and PostgreSQL's for a lost connection, a conflict, overload and shutdown. */
const PASSING_CODE =
  /^(E(CONN\w+|HOST\w+|NET\w+|TIMEDOUT|PIPE|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)|(08|40|53|57)\w{3}|55P03)$/;
/** `pg` gives these no code. */
const PASSING_MESSAGE = /timeout|Connection terminated|connection error/i;

/** Whether waiting may mend it. It will not mend a password, a certificate, a grant or a missing database. */
export function isOutage(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall === 'connect') return true;
  return code ? PASSING_CODE.test(code) : PASSING_MESSAGE.test(causeOf(error));
}

const ADVICE = [
  [/password must be/, 'It needs a password: set PGPASSWORD, or put one in the URL.'],
  [
    /certificate/,
    "Add sslrootcert=FILE to the URL with the provider's CA certificate, and use the host that it names.",
  ],
  [
    /permission denied|must be owner/,
    'Start once as the owner of the tables, and grant this role their use.',
  ],
] as const;

export function explain(error: unknown): string {
  const cause = causeOf(error);
  const advice = ADVICE.find(([pattern]) => pattern.test(cause))?.[1];
  return `The database cannot be used: ${cause}${advice ? `. ${advice}` : ''}`;
}
