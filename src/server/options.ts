export interface ScoreboardOptions {
  /** The folder for the scores; `tetris-scores` by default. */
  readonly data?: string;
  /** A `postgres://` URL, instead of `data`. Needs the package `pg`. */
  readonly database?: string;
  /** The origins whose pages may use it; any by default. */
  readonly origins?: readonly string[];
  /** The tables that it keeps. `seed=daily` stands for the current daily seed. */
  readonly categories?: readonly string[];
  /** Submissions a minute from one client; 60 by default. */
  readonly rateLimit?: number;
  /** The largest submission, in bytes; 524,288 by default. */
  readonly maxBody?: number;
  /** Takes the client's address from the end of `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  /** The bearer token for `DELETE`, which is off without one. */
  readonly adminToken?: string;
  /** Gets one line a request, and warnings; `console.log` by default. */
  readonly log?: (line: string) => void;
}

export interface Scoreboard {
  /** Answers `/scores` and `/health`. Requests without the client's `address` share one rate limit. */
  readonly fetch: (request: Request, address?: string) => Promise<Response>;
  /** Finishes the writes under way, and lets go of the folder or the database. */
  readonly close: () => Promise<void>;
}

export const DEFAULTS = { data: 'tetris-scores', rateLimit: 60, maxBody: 512 * 1024 } as const;
