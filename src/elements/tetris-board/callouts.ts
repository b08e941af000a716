import type { Clear, GameState } from '../../engine/index.js';
import type { GameEvent } from '../../game/events.js';
import type { Result } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import { goalOf } from '../../scores/category.js';

/** The words that the board shows and speaks. */

const SIZES = ['clear1', 'clear2', 'clear3', 'clear4'] as const;

export function isSpecial({ rows, spin, combo, perfect }: Clear): boolean {
  return rows >= 4 || spin !== 'none' || combo > 0 || perfect;
}

export function clearNames({ rows, spin, combo, backToBack, perfect }: Clear, words: Translator): string[] {
  const kind = spin === 'none' ? '' : words.text(spin === 'mini' ? 'miniTSpin' : 'tSpin');
  const size = rows ? words.text(SIZES[Math.min(rows, 4) - 1]!) : '';
  return [
    backToBack ? words.text('backToBack') : '',
    `${kind} ${size}`.trim(),
    combo ? words.text('combo', { count: combo }) : '',
    perfect ? words.text('perfect') : '',
  ].filter(Boolean);
}

export function endingTitle({ reason, entry }: Result, words: Translator): string {
  if (reason !== 'goal') return words.text('gameOver');
  return words.text(goalOf(entry.category).racesTo ? 'finished' : 'timeUp');
}

/** What a screen reader should hear of an event, if anything. */
export function announcement(
  { type, detail }: GameEvent,
  state: GameState | null,
  words: Translator,
): string | undefined {
  const score = () => `${words.text('score')} ${words.number(state!.score)}`;
  if (type === 'tetris-start' || type === 'tetris-level')
    return words.text('levelUp', { level: state!.level });
  if (type === 'tetris-pause') return words.text('paused');
  if (type === 'tetris-resume') return score();
  if (type === 'tetris-clear') return [...clearNames(detail, words), score()].join('. ');
  if (type === 'tetris-over') return `${endingTitle(detail, words)}. ${score()}`;
  if (type === 'tetris-record') return words.text('rank', { rank: detail.rank });
}
