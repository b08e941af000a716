import type { Proposal } from '../../../rooms/entries.js';
import type { RedisConnection } from './redis-connection.js';
import * as scripts from './redis-scripts.js';
import type { Follower, Following, StoredSnapshot } from './store.js';

interface Owner {
  /** It has stopped, at that id if it had loaded. */
  release(position: string | undefined): void;
  report(error: unknown): void;
}

/** Gives one follower a room's stored log, and then what is published, for as long as each entry names the last. */
export class RedisFollowing implements Following {
  /** The id that the follower has heard up to. */
  #position: string | undefined;
  /** What is published while the log is being read. */
  #early: string[] | undefined = [];
  #hasStopped = false;

  constructor(
    private readonly connection: RedisConnection,
    readonly code: string,
    private readonly follower: Follower,
    private readonly owner: Owner,
  ) {
    this.#load().catch((error: unknown) => this.#fail(error));
  }

  compact(snapshot: StoredSnapshot): void {
    if (this.#hasStopped || !this.#position) return;
    const { connection } = this;
    connection
      .send(scripts.compact(this.code, JSON.stringify(snapshot), this.#position))
      .catch(connection.end);
  }

  stop(): void {
    if (this.#hasStopped) return;
    this.#hasStopped = true;
    this.connection.unlisten(scripts.logKey(this.code), this.#listener);
    this.owner.release(this.#position);
  }

  end(cause: 'missing' | 'away'): void {
    if (this.#hasStopped) return;
    this.stop();
    this.follower.end(cause);
  }

  async #load(): Promise<void> {
    await this.connection.listen(scripts.logKey(this.code), this.#listener);
    const log = await this.connection.send<scripts.Log>(scripts.read(this.code));
    if (this.#hasStopped) return;
    if (!log) return this.end('missing');
    const [position, snapshot, entries] = log;
    this.#position = position;
    this.follower.load(JSON.parse(snapshot) as StoredSnapshot);
    for (const [id, [, proposal]] of entries) this.#tell(id, proposal);
    for (const message of this.#early ?? []) this.#hear(message);
    this.#early = undefined;
  }

  /** An error must not reach the client, which serves the other rooms too. */
  readonly #listener = (message: string): void => {
    try {
      if (this.#early) this.#early.push(message);
      else this.#hear(message);
    } catch (error) {
      this.#fail(error);
    }
  };

  #hear(message: string): void {
    const [before = '', id = ''] = message.split(' ', 2);
    if (before === this.#position) return this.#tell(id, message.slice(before.length + id.length + 2));
    const [published, heard] = [scripts.readId(id), scripts.readId(this.#position ?? '')];
    const wasRead = published.number <= heard.number && published.at <= heard.at;
    // A connection drops no message, so the log itself has changed.
    if (!wasRead) this.end('away');
  }

  #tell(id: string, proposal: string): void {
    if (this.#hasStopped) return;
    this.#position = id;
    this.follower.entry(Object.assign(JSON.parse(proposal) as Proposal, { at: scripts.readId(id).at }));
  }

  #fail(error: unknown): void {
    if (this.#hasStopped) return;
    this.owner.report(error);
    this.end('away');
  }
}
