import type { Progress } from '../../engine/goal.js';
import type { GameOptions } from '../../engine/options.js';
import { readReplay, refuse, type Replay } from '../../replay/format.js';
import type { ScoreEntry } from '../../scores/model/entry.js';
import { linkStart } from '../address.js';
import { pack, unpack } from './code.js';
import { rivalOf, type Rival } from './rival.js';

/** Longer addresses get cut on their way. */
const MAX_LINK_LENGTH = 8000;

/** What a link holds: a replay, or else options and figures. */
interface Content {
  readonly name?: string;
  readonly replay?: Replay;
  readonly options?: GameOptions;
  readonly figures?: Progress;
}

/** A link to the page at that address, with the result as its rival. */
export async function linkTo(address: string, entry: ScoreEntry | undefined): Promise<string> {
  if (!entry?.replay) throw new Error('There is no result to share yet. Wait until a game has ended.');
  const { name, replay, score, lines, dug, timeMs } = entry;
  if (replay.options.practice) throw new Error('A practice game cannot be shared as a challenge.');
  const start = linkStart(address);
  const whole = start + (await pack({ name, replay } satisfies Content));
  if (whole.length <= MAX_LINK_LENGTH) return whole;
  const figures = { score, lines, dug, timeMs };
  return start + (await pack({ name, options: replay.options, figures } satisfies Content));
}

function claimedRival({ name, options, figures }: Content): Rival {
  const { score = NaN, lines = NaN, dug = 0, timeMs = NaN } = figures ?? {};
  if (![score, lines, dug, timeMs].every((figure) => Number.isSafeInteger(figure) && figure >= 0))
    throw new Error('The challenge link has neither a replay nor figures.');
  // The options are checked as those of a game that has not begun.
  const unplayed = rivalOf(readReplay({ version: 2, options, inputs: '', count: 0, timeMs: 0 }), name);
  return { ...unplayed, figures: { score, lines, dug, timeMs }, played: undefined };
}

/** Rejects with the cause if the code is bad. */
export async function rivalIn(code: string): Promise<Rival> {
  const content = ((await unpack(code)) ?? {}) as Content;
  if (!content.replay) return claimedRival(content);
  const timeline = readReplay(content.replay);
  if (timeline.options.practice) refuse('is of a practice game, which is no challenge');
  return rivalOf(timeline, content.name);
}
