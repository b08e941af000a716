import type { Command } from './protocol.js';

/** A member arrives on a socket. `socketId` names that socket, and `id` its seat. */
export interface Join {
  readonly type: 'join';
  readonly socketId: string;
  readonly instance: string;
  readonly id: string;
  readonly tab: string;
  readonly name: string;
  /** The name is an account's, so the player cannot change it. */
  readonly isNamed: boolean;
  readonly spectator: boolean;
  readonly resumes: boolean;
}

/** What any instance may add to a room's log. The fold decides whether it counts. */
export type Proposal =
  | Join
  /** The instance adds the `socketId`, so no page can speak for another's seat. */
  | (Command & { readonly socketId: string })
  | { readonly type: 'gone'; readonly socketId: string }
  /** Lets time pass, and shows that the instance is alive. */
  | { readonly type: 'tick'; readonly instance: string }
  /** The store has lost entries that it had given out, the last of them at that time. */
  | { readonly type: 'void'; readonly lostAt: number };

/** `at` is the store's time in milliseconds, which is the room's only clock. */
export type Entry = Proposal & { readonly at: number };
