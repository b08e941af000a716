import type { Entry, Proposal } from '../../../rooms/entries.js';
import { ROOM_LIFE_MS, type Follower, type Following, type RoomStore, type StoredSnapshot } from './store.js';

const CLEAR_MS = 60_000;

interface Log {
  snapshot: StoredSnapshot;
  /** How many entries the snapshot stands for. */
  compacted: number;
  readonly entries: Entry[];
  lastAt: number;
  readonly followers: Set<Follower>;
}

/** Looks like `Date.now()`, but does not jump when the machine's clock is set. */
const steadyNow = () => Math.floor(performance.timeOrigin + performance.now());

/** The logs of one process, which end with it. */
export class MemoryStore implements RoomStore {
  readonly location = 'memory';
  readonly #logs = new Map<string, Log>();
  readonly #clearing = setInterval(() => this.#logs.forEach((_, code) => this.#find(code)), CLEAR_MS).unref();

  constructor(private readonly now = steadyNow) {}

  async create(code: string, snapshot: StoredSnapshot): Promise<boolean> {
    if (this.#find(code)) return false;
    this.#logs.set(code, { snapshot, compacted: 0, entries: [], lastAt: this.now(), followers: new Set() });
    return true;
  }

  async append(code: string, proposal: Proposal): Promise<void> {
    const log = this.#find(code);
    if (!log) return;
    log.lastAt = this.now();
    const entry = { ...proposal, at: log.lastAt };
    log.entries.push(entry);
    for (const follower of log.followers) follower.entry(entry);
  }

  follow(code: string, follower: Follower): Following {
    const log = this.#find(code);
    let heard = log?.compacted ?? 0;
    let isStopped = false;
    // Later, so that a follower that appends while it listens still hears one entry at a time.
    const tell = (news: () => void) => queueMicrotask(() => isStopped || news());
    const later: Follower = {
      load: (snapshot) => tell(() => follower.load(snapshot)),
      entry: (entry) =>
        tell(() => {
          heard++;
          follower.entry(entry);
        }),
      end: (cause) => tell(() => follower.end(cause)),
    };
    if (log) {
      later.load(log.snapshot);
      for (const entry of log.entries) later.entry(entry);
      log.followers.add(later);
    } else later.end('missing');

    return {
      compact(snapshot) {
        if (!log || heard <= log.compacted) return;
        log.entries.splice(0, heard - log.compacted);
        log.snapshot = snapshot;
        log.compacted = heard;
      },
      stop() {
        isStopped = true;
        log?.followers.delete(later);
      },
    };
  }

  async close(): Promise<void> {
    clearInterval(this.#clearing);
    this.#logs.clear();
  }

  /** Ends a room whose time is up. */
  #find(code: string): Log | undefined {
    const log = this.#logs.get(code);
    if (!log || this.now() - log.lastAt < ROOM_LIFE_MS) return log;
    this.#logs.delete(code);
    for (const follower of log.followers) follower.end('missing');
  }
}
