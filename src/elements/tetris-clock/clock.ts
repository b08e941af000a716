import { html, type CSSResultGroup } from 'lit';
import { select } from '../../game/streams.js';
import { timeText } from '../../i18n/time-text.js';
import { figure } from '../shared/figure.js';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { styles } from './styles.js';

function clockText(ms: number, goal: string): string {
  // A countdown reaches zero only when the time is up.
  return timeText(goal.startsWith('seconds') ? Math.ceil(ms / 1000) * 1000 : ms, goal.startsWith('lines'));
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

  #ms = 0;

  constructor() {
    super();
    this.game.watch((service) =>
      select(service.clock$, (ms) => clockText((this.#ms = ms), service.settings.goal)),
    );
  }

  protected renderPanel(): unknown {
    const { goal } = this.settings;
    return html`
      <span class="label" part="label" id="label"
        >${this.words.text(goal.startsWith('seconds') ? 'timeLeft' : 'time')}</span
      >
      <span class="value" part="value" role="timer" aria-labelledby="label" dir="ltr"
        >${figure(clockText(this.#ms, goal))}</span
      >
    `;
  }
}
