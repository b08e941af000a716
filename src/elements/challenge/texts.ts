import { parseGoal, type Progress } from '../../engine/goal.js';
import type { Translator } from '../../i18n/translator.js';
import type { Rival } from '../../page/challenge/rival.js';
import { progressOf, type Figure } from '../ui/progress.js';

export const nameOf = ({ name }: Rival, words: Translator): string => name || words.text('rival');

/** The rival's main figure: a finished race's time, and otherwise its progress or score. */
export function figureOf({ options }: Rival, figures: Progress, words: Translator): Figure {
  const goal = parseGoal(options.goal);
  if (!goal.isReached(figures)) return progressOf(goal, figures, words);
  return { label: words.text('time'), value: words.time(figures.timeMs, true) };
}
