/** What a page and a server say to each other, as JSON over a WebSocket. docs/room-protocol.md describes it. */
import type { Action } from '../engine/actions.js';
import type { Entry } from './entries.js';
import type { Snapshot } from './room.js';
import type { Terms } from './terms.js';

/** Pages and servers fold the same log, so any change to the entries or their meaning takes a new version. */
export const PROTOCOL = 1;

/** Every instance with a socket in a room adds a tick this often, so a page hears from it as often. */
export const TICK_MS = 1000;
/** A player sends the inputs of this long together. */
export const GATHER_MS = 50;
/** A player without inputs reports its game time this often. */
export const REPORT_MS = 500;
export const MOST_INPUTS_A_MESSAGE = 100;

/** Moves that would stop a piece from coming, and so the garbage from rising. No round has them. */
export const SPAWN_ACTIONS = ['spawn', 'spawnAuto', 'spawnManual'] as const satisfies Action[];

/** A game time, and a move or the rows of the attack that is taken then. */
export type TimedInput = readonly [timeMs: number, input: Action | number];

interface Greeting {
  readonly protocol: number;
  /** Stands for a seat. It never enters the log. */
  readonly secret: string;
  /** Tells two pages with one secret apart. */
  readonly tab: string;
  readonly name: string;
  readonly spectator: boolean;
}

/** A socket's first message. One that `resumes` after a cut does not take its seat from another tab. */
export type Hello =
  | (Greeting & { readonly type: 'create'; readonly terms: Terms })
  | (Greeting & { readonly type: 'join'; readonly code: string; readonly resumes: boolean });

export interface Moves {
  readonly type: 'moves';
  /** The round's `startsAt`. */
  readonly round: number;
  /** How many inputs came before these. */
  readonly from: number;
  readonly inputs: readonly TimedInput[];
  /** The game time that the player has reached. */
  readonly until: number;
}

/** What a socket may send once it is welcome. */
export type Command =
  Moves | { readonly type: 'rename'; readonly name: string } | { readonly type: 'leave' } | HostCommand;

export type HostCommand =
  | { readonly type: 'start' | 'abort' }
  | { readonly type: 'terms'; readonly terms: Terms }
  | { readonly type: 'lock'; readonly locked: boolean }
  | { readonly type: 'remove'; readonly id: string };

export type ServerMessage =
  /** The room as it is just after this socket's join. `you` is the member's id. */
  | { readonly type: 'welcome'; readonly you: string; readonly snapshot: Snapshot }
  | { readonly type: 'entries'; readonly entries: readonly Entry[] }
  | { readonly type: 'refused'; readonly code: RefusalCode; readonly message: string };

/**
 * What a page does after each refusal. It `stays` on an open socket, `returns` on a new one, or `leaves` for its
 * menu. A refusal of a hello always closes the socket.
 */
export const AFTER_REFUSAL = {
  host: 'stays',
  'too-few': 'stays',
  name: 'stays',
  moves: 'returns',
  rate: 'returns',
  unavailable: 'returns',
  malformed: 'leaves',
  version: 'leaves',
  'sign-in': 'leaves',
  banned: 'leaves',
  'not-found': 'leaves',
  guesses: 'leaves',
  busy: 'leaves',
  full: 'leaves',
  locked: 'leaves',
  removed: 'leaves',
  replaced: 'leaves',
  ended: 'leaves',
} as const;

export type RefusalCode = keyof typeof AFTER_REFUSAL;

export interface RoomRefusal {
  readonly code: RefusalCode;
  /** In English, for the site's owner. A player reads it only under `name` and `banned`. */
  readonly message: string;
}
