import { html, nothing } from 'lit';
import type { GameState } from '../../../engine/index.js';
import type { Translator } from '../../../i18n/translator.js';
import { ICONS, strokes } from '../../ui/icons.js';
import type { Other } from './others.js';

const MARKS = {
  goal: { text: 'finished', icon: 'M4 13l5 5L20 7' },
  topout: { text: 'wellOut', icon: ICONS.close },
  forfeit: { text: 'forfeit', icon: 'M6 21V4h13l-3 4.5 3 4.5H6' },
  away: { text: 'away', icon: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3' },
} as const;

export type Mark = keyof typeof MARKS;

export const markOf = ({ ending, isAway }: Other): Mark | undefined =>
  ending ?? (isAway ? 'away' : undefined);

/** A race that is finished has its time. */
export function markText(mark: Mark, state: GameState | null, words: Translator): string {
  if (mark !== 'goal' || !state) return words.text(MARKS[mark].text);
  return state.setup.goal.racesTo ? words.time(state.timeMs, true) : words.text('timeUp');
}

export function renderMark(mark: Mark | undefined, state: GameState | null, words: Translator): unknown {
  if (!mark) return nothing;
  return html`<p class="well-mark ${mark}" part="mark" dir="auto">
    ${strokes(MARKS[mark].icon)}<span>${markText(mark, state, words)}</span>
  </p>`;
}
