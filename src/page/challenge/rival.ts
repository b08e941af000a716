import { parseGoal, type Progress } from '../../engine/goal.js';
import type { Options } from '../../engine/options.js';
import type { GameState } from '../../engine/state.js';
import type { Result } from '../../game/view.js';
import { refuse, type Timeline } from '../../replay/format.js';
import { playTimeline } from '../../replay/play.js';
import { cleanName } from '../../scores/model/entry.js';

const MAX_SEED_LENGTH = 200;

/** A game to beat. */
export interface Rival {
  /** Empty for a player who gave none. */
  readonly name: string;
  readonly options: Options;
  readonly figures: Progress;
  /** Absent where the figures are only the sender's word. */
  readonly played?: { readonly timeline: Timeline; readonly end: GameState };
}

export type Verdict = 'won' | 'lost' | 'draw';

/** The figures come from playing the timeline. Throws a `ReplayError` if it is no game to play against. */
export function rivalOf(timeline: Timeline, name: unknown): Rival {
  const { options } = timeline;
  if (options.versus) refuse('is of a match, and a rival has to be a solo game');
  if (!options.seed) refuse('has no options.seed, so its pieces cannot be dealt again');
  if (options.seed.length > MAX_SEED_LENGTH) refuse(`has a seed of over ${MAX_SEED_LENGTH} characters`);
  const end = playTimeline(timeline);
  const played = { timeline, end };
  return { name: typeof name === 'string' ? cleanName(name) : '', options, figures: end, played };
}

/** By the goal's ranking. Who gives up loses, and a race that is not finished by both goes to whoever got further. */
export function verdictOf({ entry, reason }: Result, { options, figures }: Rival): Verdict {
  if (reason !== 'goal' && reason !== 'topout') return 'lost';
  const goal = parseGoal(options.goal);
  const { racesTo } = goal;
  const lead =
    racesTo && !(goal.isReached(entry) && goal.isReached(figures))
      ? (entry[racesTo] ?? 0) - (figures[racesTo] ?? 0)
      : goal.standingOf(figures) - goal.standingOf(entry);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'draw';
}
