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
  /** Counted apart, since a site's players may send tokens of their own, which must not lock the admin out. */
  readonly #publicGuesses: RateLimit;

  constructor(private readonly settings: GuardSettings) {
    const detail = 'Too many wrong tokens have come from this address. Try again in a minute.';
    const limit = () =>
      new RateLimit(Math.min(WRONG_TOKENS_A_MINUTE, settings.rateLimit), { detail, cause: detail });
    [this.#guesses, this.#publicGuesses] = [limit(), limit()];
  }

  /** For the admin's routes. Throws a `Refusal` for anyone else. */
  check(context: CallContext): void {
    this.#guesses.check(addressOf(context.env, this.settings.proxyHops));
    if (this.#hasToken(context, this.#guesses)) return;
    refuse('admin-token', 'This needs the admin token, as "Authorization: Bearer …".', {
      'www-authenticate': 'Bearer',
    });
  }

  /** For a public route that gives the admin more. */
  recognises(context: CallContext): boolean {
    return this.#hasToken(context, this.#publicGuesses);
  }

  /** Past the limit even the right token fails, or the answers would still tell it from the wrong ones. */
  #hasToken(context: CallContext, guesses: RateLimit): boolean {
    const { adminToken, proxyHops } = this.settings;
    const given = /^Bearer +(.*)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const address = addressOf(context.env, proxyHops);
    if (!adminToken || !given || guesses.waitOf(address)) return false;
    if (isSameSecret(given, adminToken)) return true;
    guesses.count(address);
    return false;
  }
}
