import type { Proposal } from '../../../rooms/entries.js';
import { causeOf } from '../../refusal.js';
import { explain, explainAtStart, readAddress, type RedisAddress } from './redis-address.js';
import { RedisConnection, type CreateClient } from './redis-connection.js';
import { RedisFollowing } from './redis-following.js';
import * as scripts from './redis-scripts.js';
import type { Follower, Following, RoomStore, StoredSnapshot } from './store.js';

const RETRY_MS = 500;

/** The last entry that a follower heard, which Redis has yet to confirm. */
interface Doubt {
  readonly code: string;
  readonly id: string;
}

/** Rooms' logs in Redis 7 or Valkey, which any number of instances share. */
export class RedisStore implements RoomStore {
  readonly location: string;
  /** None while Redis is away. */
  #connection: RedisConnection | undefined;
  /** The latest, which may still be opening. */
  #attempt: RedisConnection | undefined;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;
  readonly #followings = new Set<RedisFollowing>();
  readonly #doubts = new Set<Doubt>();

  private constructor(
    private readonly createClient: CreateClient,
    private readonly address: RedisAddress,
    private readonly log: (line: string) => void,
  ) {
    this.location = `Redis at ${address.shown}`;
  }

  static async open(url: string, log: (line: string) => void): Promise<RoomStore> {
    const address = readAddress(url);
    const { createClient } = await import('@redis/client').catch((cause: unknown) => {
      throw new Error(
        'Redis needs the package @redis/client, which could not be loaded. Run: npm install @redis/client@6',
        { cause },
      );
    });
    const store = new RedisStore(createClient, address, log);
    await store.#connect().catch((error: unknown) => {
      // No cause, which might quote the password.
      throw new Error(`${store.location} cannot be used: ${explainAtStart(error, address)}`);
    });
    return store;
  }

  async create(code: string, snapshot: StoredSnapshot): Promise<boolean> {
    return (await this.#send(scripts.create(code, JSON.stringify(snapshot)))) === 1;
  }

  async append(code: string, proposal: Proposal): Promise<void> {
    if (await this.#send(scripts.append(code, JSON.stringify(proposal)))) return;
    // Redis tells nobody when it drops a key.
    for (const following of [...this.#followings]) if (following.code === code) following.end('missing');
  }

  follow(code: string, follower: Follower): Following {
    if (!this.#connection) {
      const ending = setImmediate(() => follower.end('away'));
      return { compact() {}, stop: () => clearImmediate(ending) };
    }
    const following = new RedisFollowing(this.#connection, code, follower, {
      release: (id) => {
        this.#followings.delete(following);
        // After a plain stop too: pages may give up on a hanging Redis before this store does.
        if (id) this.#settle({ code, id });
      },
      report: (error) => this.log(`A room's log could not be followed: ${causeOf(error)}`),
    });
    this.#followings.add(following);
    return following;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    for (const following of this.#followings) following.stop();
    await this.#attempt?.close();
  }

  #send(command: string[]): Promise<number> {
    return this.#connection?.send(command) ?? Promise.reject(new Error(`${this.location} is away.`));
  }

  async #connect(): Promise<void> {
    this.#attempt = new RedisConnection(this.createClient, this.address, (error) => this.#lose(error));
    await this.#attempt.open();
    this.#connection = this.#attempt;
    // At once, since those who heard the lost entries may come back to another instance.
    for (const doubt of this.#doubts) this.#settle(doubt);
  }

  #lose(error: unknown): void {
    this.#connection = undefined;
    if (this.#isClosed) return;
    this.log(`${this.location} is away, so rooms wait: ${explain(error, this.address)}`);
    this.#connectLater();
    for (const following of this.#followings) following.end('away');
  }

  #connectLater(): void {
    if (this.#isClosed) return;
    this.#retry = setTimeout(() => {
      this.#connect().then(
        () => this.log(`${this.location} is back.`),
        () => this.#connectLater(),
      );
    }, RETRY_MS);
  }

  /** Voids the round if Redis has lost that entry. The doubt stays until Redis has answered. */
  #settle(doubt: Doubt): void {
    const proposal: Proposal = { type: 'void', lostAt: scripts.readId(doubt.id).at };
    this.#doubts.add(doubt);
    this.#send(scripts.appendIfLost(doubt.code, JSON.stringify(proposal), doubt.id)).then(
      (wasLost) => {
        this.#doubts.delete(doubt);
        if (wasLost)
          this.log(`${this.location} has lost a room's last entries, which voids a running round.`);
      },
      () => {},
    );
  }
}
