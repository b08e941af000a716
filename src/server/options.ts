import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { quote } from '../engine/options.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { Ban, BanRequest, RankedEntry } from '../scores/model/moderation.js';

/** A signed-in player. */
interface Identity {
  /** Tells players apart. Only the admin sees it. */
  readonly id: string | number;
  /** Replaces the name that the player typed. */
  readonly name?: string | null;
}

export interface ResultNotice {
  /** As a list would show it. */
  readonly entry: ScoreEntry;
  /** The id that `identify` gave, as text; null on a site without sign-in. */
  readonly identity: string | null;
  /** In the period that the page asked about; null where it does not rank. */
  readonly rank: number | null;
  /** Whether the replay's game has ended. If not, it was stopped or may yet go on. */
  readonly over: boolean;
}

export interface ScoreboardOptions {
  /** The folder for the scores; `tetris-scores` by default. */
  readonly data?: string;
  /** A `postgres://` URL, instead of `data`. Needs the package `pg`. */
  readonly database?: string;
  /** The origins whose pages may use it. By default any may, but only its own may use rooms, or submit with `identify`. */
  readonly origins?: readonly string[];
  /** The tables that it keeps. `seed=daily` stands for the current daily seed. */
  readonly categories?: readonly string[];
  /** Entries kept for each table and period: 10,000 by default, up to 100,000. */
  readonly keep?: number;
  /** The periods that have tables beside `all`; none by default. */
  readonly periods?: readonly ('day' | 'week' | 'month')[];
  /** Lists, ranks and `keep` count only each player's best entry in a period. */
  readonly bestPerPlayer?: boolean;
  /** Refuses rude English names. */
  readonly nameFilter?: boolean;
  /** Words that the name filter lets through. */
  readonly allowNames?: readonly string[];
  /** Serves the replays of a table with a shared seed while it still takes results. */
  readonly openReplays?: boolean;
  /** Deletes daily tables and periods that ended more than this many days ago; off by default. */
  readonly retainDays?: number;
  /** Serves rooms at `/rooms`, through `upgrade`. */
  readonly rooms?: boolean;
  /** With `rooms`, a `redis://` URL through which several instances share them. Needs the package `@redis/client`. */
  readonly redis?: string;
  /**
   * Says who sends a submission or enters a room. Null gives 401, and an error 503. `incoming` is there under
   * `middleware` and `upgrade`.
   */
  identify?(
    request: Request,
    node: { incoming?: IncomingMessage },
  ): Identity | null | Promise<Identity | null>;
  /** Called after each new or longer result, kept or not. The answer does not wait for it, and an error is logged. */
  readonly onResult?: (result: ResultNotice) => unknown;
  /** Gives a reason to refuse a name, or nothing. An error gives 503. */
  readonly checkName?: (name: string) => string | null | void | Promise<string | null | void>;
  /** Submissions a minute from one client; 60 by default. */
  readonly rateLimit?: number;
  /** The largest submission, in bytes; 524,288 by default. */
  readonly maxBody?: number;
  /** Takes the client's address from `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** With `trustProxy`, how many proxies stand in front; 1 by default. */
  readonly proxyHops?: number;
  /** What comes before `/scores` and the other paths, such as `/api/tetris`. */
  readonly basePath?: string;
  /** Turns on `/scores-admin` and `DELETE`, for that bearer token. At least 16 characters. */
  readonly adminToken?: string;
  /** Gets one line a request, and warnings; `console.log` by default. */
  readonly log?: (line: string) => void;
}

export interface Scoreboard {
  /** Answers `/scores`, `/scores-admin` and `/health`. Requests without the client's `address` share one rate limit. */
  readonly fetch: (request: Request, address?: string) => Promise<Response>;
  /** The same for Node's `http`, Express and Connect. It passes other paths on to `next`. */
  readonly middleware: (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;
  /** For a Node server's `upgrade` event. It gives false, and leaves the socket alone, unless that is for its rooms. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => boolean;
  /** A whole table as ranked; by default `arcade` of all time. */
  readonly entries: (table?: { category?: string; period?: string }) => Promise<RankedEntry[]>;
  /** Deletes an entry for good. Says whether it was there. */
  readonly remove: (id: string) => Promise<boolean>;
  /** Hides a player's entries, and refuses new ones. */
  readonly ban: (request: BanRequest) => Promise<Ban>;
  /** Lifts a ban, which brings the entries back. Says whether it was there. */
  readonly unban: (id: string) => Promise<boolean>;
  /** Closes the rooms' sockets, finishes the writes under way, and lets go of the folder or the database. */
  readonly close: () => Promise<void>;
}

export const DEFAULTS = { data: 'tetris-scores', keep: 10_000, rateLimit: 60, maxBody: 512 * 1024 } as const;

export const MOST_KEPT = 100_000;
export const MOST_RETAINED_DAYS = 36_500;
export const MOST_PROXY_HOPS = 20;

const OPTION_NAMES = Object.keys({
  data: true,
  database: true,
  origins: true,
  categories: true,
  keep: true,
  periods: true,
  bestPerPlayer: true,
  nameFilter: true,
  allowNames: true,
  openReplays: true,
  retainDays: true,
  rooms: true,
  redis: true,
  onResult: true,
  identify: true,
  checkName: true,
  rateLimit: true,
  maxBody: true,
  trustProxy: true,
  proxyHops: true,
  basePath: true,
  adminToken: true,
  log: true,
} satisfies Record<keyof ScoreboardOptions, true>);

/** A misspelt option would otherwise be ignored in silence. */
export function unknownOptionWarnings(options: ScoreboardOptions): string[] {
  return Object.keys(options)
    .filter((name) => !OPTION_NAMES.includes(name))
    .map((name) => `The option ${name} is ignored, since it is none of ${OPTION_NAMES.join(', ')}.`);
}

export function checkWhole(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${most}, not ${quote(value)}.`);
}
