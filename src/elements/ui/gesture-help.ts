import { css, html } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Settings } from '../../settings/settings.js';
import { strokes, TOUCH_ICONS } from './icons.js';

export const GESTURES = ['dragHelp', 'tapHelp', 'flickHelp'] as const;

const MOVES = { dragHelp: ['left', 'right'], tapHelp: ['rotateCw'], flickHelp: ['hardDrop'] } as const;

export const helpStyles = css`
  .gestures {
    display: grid;
    gap: 0.5em;
    font-size: 0.93em;
    line-height: 1.15;
    list-style: none;
  }
  .gestures li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .gestures .icon {
    color: var(--_accent);
  }
`;

/** What a finger can do on the well. */
export function renderGestures({ actions }: Settings, words: Translator): unknown {
  const offered = GESTURES.filter((gesture) => MOVES[gesture].some((move) => actions.includes(move)));
  return html`<ul class="gestures" part="touch-help">
    ${offered.map((gesture) => html`<li>${strokes(TOUCH_ICONS[gesture])}${words.text(gesture)}</li>`)}
  </ul>`;
}
