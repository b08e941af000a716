import type { ParsedGoal } from '../../../engine/goal.js';
import type { OverReason } from '../../../game/events.js';
import type { Result } from '../../../game/view.js';
import type { Translator } from '../../../i18n/translator.js';
import { goalOf } from '../../../scores/model/category.js';
import { progressOf, type Figure } from '../../ui/progress.js';

/** What happened in a game, as its card shows it and a screen reader hears it. */
export interface Ending extends Figure {
  readonly heading: string;
  /** The figure is a final score or time, which everyone reads without its label. */
  readonly isPlain: boolean;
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
