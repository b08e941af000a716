/** A goal as an option or an attribute spells it. */
export type Goal = 'endless' | `${'lines' | 'seconds' | 'score' | 'dig'}:${number}`;

/** The longest game that a replay holds. */
export const MAX_SECONDS = 12 * 60 * 60;
const MAX_LINES = 10_000;
const MAX_SCORE = 10_000_000;
const MAX_DUG = 1000;

export const ALLOWED_GOALS = `endless, lines:1–${MAX_LINES}, seconds:1–${MAX_SECONDS}, score:1–${MAX_SCORE} or dig:1–${MAX_DUG}`;

/** The figures that a goal judges. A game's state and a score entry both have them. */
export interface Progress {
  readonly score: number;
  readonly lines: number;
  readonly dug?: number;
  readonly timeMs: number;
}

/** All that follows from a goal, so that nothing else looks at its text. This one is `endless`. */
export class ParsedGoal {
  readonly kind: 'endless' | 'lines' | 'seconds' | 'score' | 'dig' = 'endless';
  /** The game time at which play ends. */
  readonly limitMs: number = Infinity;
  readonly holdsLevel: boolean = false;
  /** In a race, the figure that has to reach the target. A race ranks finished runs only, by time. */
  readonly racesTo: 'lines' | 'score' | 'dug' | undefined;
  /** How many garbage rows the game brings in all. */
  readonly garbageRows: number = 0;
  /** The first version of the replay format that has this goal. */
  readonly since: 1 | 2 = 1;

  /** `target` is the N of `kind:N`. */
  constructor(readonly target = Infinity) {}

  isReached(progress: Progress): boolean {
    return !!this.racesTo && (progress[this.racesTo] ?? 0) >= this.target;
  }

  /** What the clock shows after that much play. */
  clockMs(playedMs: number): number {
    return this.limitMs < Infinity ? this.limitMs - playedMs : playedMs;
  }

  /** The lower, the better. Another site's list may give no time for a race, and such a row goes last. */
  standingOf({ score, timeMs }: Progress): number {
    return this.racesTo ? timeMs || Number.MAX_SAFE_INTEGER : -score;
  }
}

class LinesGoal extends ParsedGoal {
  override readonly kind = 'lines';
  override readonly holdsLevel = true;
  override readonly racesTo = 'lines';
}

class SecondsGoal extends ParsedGoal {
  override readonly kind = 'seconds';
  override readonly limitMs = this.target * 1000;
}

class ScoreGoal extends ParsedGoal {
  override readonly kind = 'score';
  override readonly racesTo = 'score';
  override readonly since = 2;
}

class DigGoal extends ParsedGoal {
  override readonly kind = 'dig';
  override readonly holdsLevel = true;
  override readonly racesTo = 'dug';
  override readonly garbageRows = this.target;
  override readonly since = 2;
}

/** Undefined for what is not a goal. */
export function parseGoal(text: Goal): ParsedGoal;
export function parseGoal(text: unknown): ParsedGoal | undefined;
export function parseGoal(text: unknown): ParsedGoal | undefined {
  if (text === 'endless') return new ParsedGoal();
  const [, kind, digits] = (typeof text === 'string' && /^(\w+):([1-9]\d*)$/.exec(text)) || [];
  const target = Number(digits);
  if (kind === 'lines' && target <= MAX_LINES) return new LinesGoal(target);
  if (kind === 'seconds' && target <= MAX_SECONDS) return new SecondsGoal(target);
  if (kind === 'score' && target <= MAX_SCORE) return new ScoreGoal(target);
  if (kind === 'dig' && target <= MAX_DUG) return new DigGoal(target);
}
