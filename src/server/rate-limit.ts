import { isIPv6 } from 'node:net';
import { Refusal } from './refusal.js';

const MINUTE_MS = 60_000;

/** One subscriber has a whole IPv6 /64, so that counts as one client. Some proxies add a port. */
function clientOf(given: string): string {
  const ipv4 = /^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/i.exec(given)?.[1];
  const address = /^\[(.*)\]/.exec(given)?.[1] ?? given;
  if (ipv4 || !isIPv6(address)) return ipv4 ?? address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Counts each client's writes in the minute from its first one. */
export class RateLimit {
  readonly #perMinute: number;
  /** In the order in which they end. */
  readonly #minutes = new Map<string, { endsAt: number; count: number }>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Throws a `Refusal` for one too many. */
  count(address: string, now = performance.now()): void {
    for (const [client, { endsAt }] of this.#minutes) {
      if (endsAt > now) break;
      this.#minutes.delete(client);
    }
    const client = clientOf(address);
    const minute = this.#minutes.get(client) ?? { endsAt: now + MINUTE_MS, count: 0 };
    this.#minutes.set(client, minute);
    if (++minute.count <= this.#perMinute) return;
    throw new Refusal(
      429,
      `Too many submissions from this address: --rate-limit allows ${this.#perMinute} a minute.`,
      {
        'retry-after': String(Math.ceil((minute.endsAt - now) / 1000)),
      },
    );
  }
}
