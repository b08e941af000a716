import type { ParsedGoal } from '../../../engine/goal.js';
import type { OverReason } from '../../../game/events.js';
import type { Result } from '../../../game/view.js';
import type { Translator } from '../../../i18n/translator.js';
import { goalOf } from '../../../scores/model/category.js';
import type { ScoreEntry } from '../../../scores/model/entry.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** What happened in a game, as its card shows it and a screen reader hears it. */
export interface Ending extends Figure {
  readonly heading: string;
  /** The figure is a final score or time, which everyone reads without its label. */
  readonly isPlain: boolean;
}

/** How far a race has got, and any other game's score. */
export function progressOf(
  { racesTo, target }: ParsedGoal,
  figures: Pick<ScoreEntry, 'score' | 'lines' | 'dug'>,
  words: Translator,
): Figure {
  if (!racesTo) return { label: words.text('score'), value: words.number(figures.score) };
  if (racesTo === 'dug')
    return { label: words.text('rowsLeft'), value: words.number(target - (figures.dug ?? 0)) };
  return { label: words.text(racesTo), value: `${words.number(figures[racesTo])}/${words.number(target)}` };
}

export function headingOf(reason: OverReason, { racesTo }: ParsedGoal, words: Translator): string {
  return words.text(reason === 'goal' ? (racesTo ? 'finished' : 'timeUp') : 'gameOver');
}

export function endingOf({ entry, reason }: Result, words: Translator): Ending {
  const goal = goalOf(entry.category);
  const heading = headingOf(reason, goal, words);
  if (reason === 'goal' && goal.racesTo)
    return { heading, isPlain: true, label: words.text('time'), value: words.time(entry.timeMs, true) };
  return { heading, isPlain: !goal.racesTo, ...progressOf(goal, entry, words) };
}
