import ipaddr from 'ipaddr.js';
import { refuse } from '../refusal.js';

const MINUTE_MS = 60_000;
/** Some proxies add a port, as in `192.0.2.1:443` and `[2001:db8::1]:443`. */
const WITH_PORT = /^(?:([\d.]+)|\[(.*)\])(?::\d+)?$/;

/** One subscriber has a whole IPv6 /64, so that counts as one client. */
export function clientOf(given: string): string {
  const text = given.replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Counts what each client does in the minute from its first time. */
export class RateLimit {
  /** In the order in which they end. */
  readonly #minutes = new Map<string, { endsAt: number; count: number }>();

  /** The client reads the `detail`, and the log the `cause`. */
  constructor(
    private readonly perMinute: number,
    private readonly words: { detail: string; cause?: string } = { detail: 'Too many requests.' },
  ) {}

  /** Seconds until a client that has used up its minute may go on; otherwise 0. */
  waitOf(address: string, now = performance.now()): number {
    const { endsAt = now, count = 0 } = this.#minutes.get(clientOf(address)) ?? {};
    return count < this.perMinute ? 0 : Math.max(0, Math.ceil((endsAt - now) / 1000));
  }

  /** Throws a `Refusal` if the client has used up its minute. */
  check(address: string, now = performance.now()): void {
    const wait = this.waitOf(address, now);
    if (wait) refuse('rate', this.words.detail, { 'retry-after': String(wait) }, this.words.cause);
  }

  /** Throws a `Refusal` for one too many. */
  count(address: string, now = performance.now()): void {
    this.check(address, now);
    for (const [client, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(client);
    }
    const client = clientOf(address);
    const { endsAt = now + MINUTE_MS, count = 0 } = this.#minutes.get(client) ?? {};
    this.#minutes.set(client, { endsAt, count: count + 1 });
  }
}
