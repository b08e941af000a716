import { html, type CSSResultGroup } from 'lit';
import type { View } from '../../game/view.js';
import { timeText } from '../../i18n/time-text.js';
import { figure } from '../shared/figure.js';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { styles } from './styles.js';

function clockText({ clockMs, goal }: View): string {
  // A countdown reaches zero only when the time is up.
  return timeText(goal.limitMs < Infinity ? Math.ceil(clockMs / 1000) * 1000 : clockMs, !!goal.racesTo);
}

/**
 * The time from Start to game over. It counts down under a `seconds` goal, and shows hundredths under a `lines` goal.
 *
 * @tag tetris-clock
 * @csspart label - The caption.
 * @csspart value - The time.
 */
export class TetrisClock extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, styles];

  readonly #text = this.select(clockText);

  protected renderPanel(): unknown {
    const { goal } = this.source.view;
    return html`
      <span class="label" part="label" id="label"
        >${this.words.text(goal.limitMs < Infinity ? 'timeLeft' : 'time')}</span
      >
      <span class="value" part="value" role="timer" aria-labelledby="label" dir="ltr"
        >${figure(this.#text.value)}</span
      >
    `;
  }
}
