import { isSameSecret } from '../digest.js';
import { addressOf, type CallContext } from '../http/call.js';
import { RateLimit } from '../http/rate-limit.js';
import { refuse } from '../refusal.js';

const SHORTEST_TOKEN = 16;
const WRONG_TOKENS_A_MINUTE = 20;

/** Undefined for none. Throws at one that could be guessed, or that no request could carry. */
export function readAdminToken(given: string | undefined): string | undefined {
  if (!given) return undefined;
  // A secret that is read from a file ends with a line break.
  const token = String(given).trim();
  if (token.length >= SHORTEST_TOKEN && /^[ -~]+$/.test(token)) return token;
  const fault = token.length < SHORTEST_TOKEN ? 'is too short' : 'has a character that a header cannot carry';
  throw new Error(
    `The admin token (TETRIS_ADMIN_TOKEN) ${fault}. It needs at least ${SHORTEST_TOKEN} ASCII characters, as from: openssl rand -hex 24`,
  );
}

interface GuardSettings {
  readonly adminToken?: string;
  readonly rateLimit: number;
  readonly proxyHops: number;
}

/** Tells the admin's requests from others, and slows down guessing. */
export class AdminGuard {
  readonly #guesses: RateLimit;

  constructor(private readonly settings: GuardSettings) {
    const detail = 'Too many wrong tokens have come from this address. Try again in a minute.';
    this.#guesses = new RateLimit(Math.min(WRONG_TOKENS_A_MINUTE, settings.rateLimit), {
      detail,
      cause: detail,
    });
  }

  /** Past the limit it throws even for the right token, or the answers would still tell it from the wrong ones. */
  isAdmin(context: CallContext): boolean {
    const { adminToken, proxyHops } = this.settings;
    const given = /^Bearer +(.*)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    if (!adminToken || !given) return false;
    const address = addressOf(context, proxyHops);
    this.#guesses.check(address);
    if (isSameSecret(given, adminToken)) return true;
    this.#guesses.count(address);
    return false;
  }

  check(context: CallContext): void {
    if (this.isAdmin(context)) return;
    refuse('admin-token', 'This needs the admin token, as "Authorization: Bearer …".', {
      'www-authenticate': 'Bearer',
    });
  }
}
