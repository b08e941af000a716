import type { Entry, Proposal } from '../../../rooms/entries.js';
import type { Snapshot } from '../../../rooms/room.js';

/** A room ends this long after its last entry. An instance adds ticks for as long as it has a socket in the room. */
export const ROOM_LIFE_MS = 600_000;

/** No page gets the `salt` of the seats' ids, so none can test a guess of who is signed in to one. */
export type StoredSnapshot = Snapshot & { readonly salt: string };

/** Hears one room's log: first its snapshot, then every later entry, once and in order. */
export interface Follower {
  load(snapshot: StoredSnapshot): void;
  entry(entry: Entry): void;
  /**
   * Nothing more comes. The room is `missing`: it never was, or has ended. Or the store is `away`, or its log no
   * longer goes on from what this follower has heard, and a new follower may do better.
   */
  end(cause: 'missing' | 'away'): void;
}

export interface Following {
  /** Puts a snapshot in the place of the entries that the follower has heard so far. That bounds the log. */
  compact(snapshot: StoredSnapshot): void;
  stop(): void;
}

/** Where rooms' logs are kept. A log has no owner: any instance may add to it, and all hear the same order. */
export interface RoomStore {
  /** For the server's log. */
  readonly location: string;
  /** Begins a log. False if the code is taken. */
  create(code: string, snapshot: StoredSnapshot): Promise<boolean>;
  /** Stamps an entry with the store's time. One instance's entries keep their order. Rejects if the store is away. */
  append(code: string, proposal: Proposal): Promise<void>;
  /** The follower hears nothing before this has returned. */
  follow(code: string, follower: Follower): Following;
  close(): Promise<void>;
}
