import type { ParsedGoal } from '../../engine/goal.js';
import type { Translator } from '../../i18n/translator.js';
import type { ScoreEntry } from '../../scores/model/entry.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

const GOAL_TEXTS = {
  lines: 'goalLines',
  seconds: 'goalSeconds',
  score: 'goalScore',
  dig: 'goalDig',
} as const;

/** As in "40 lines", and empty for `endless`. */
export function goalText({ kind, target }: ParsedGoal, words: Translator): string {
  return kind === 'endless' ? '' : words.text(GOAL_TEXTS[kind], { count: target });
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
