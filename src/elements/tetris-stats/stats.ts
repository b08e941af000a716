import { html, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { selectStats } from '../../game/view.js';
import { keywords } from '../../settings/readers.js';
import { figure } from '../shared/figure.js';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { styles } from './styles.js';

const STATS = ['score', 'lines', 'tetrises', 'level', 'pieces', 'pps'] as const;
type Stat = (typeof STATS)[number];

const USUAL: Stat[] = ['score', 'lines', 'level', 'tetrises'];
const UNDER_A_GOAL: Stat[] = ['score', 'lines', 'level', 'pieces', 'pps'];

/**
 * The game's figures.
 *
 * @tag tetris-stats
 * @csspart stat - One figure with its caption.
 * @csspart label - A caption.
 * @csspart value - A figure.
 */
export class TetrisStats extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, styles];

  /**
   * Some of `score`, `lines`, `tetrises`, `level`, `pieces` and `pps` (pieces a second), in any order. By default
   * the first four; under a goal, `pieces` and `pps` take the place of `tetrises`.
   */
  @property() show: string | undefined;

  readonly #stats = this.watch(({ view$ }) => view$.pipe(selectStats()));

  constructor() {
    super();
    // The last figure for pieces a second is over the whole game.
    this.select(({ phase }) => phase);
  }

  protected renderPanel(): unknown {
    const shown =
      this.read('show', this.show, keywords(STATS)) ??
      (this.settings.goal === 'endless' ? USUAL : UNDER_A_GOAL);
    return html`<dl>
      ${shown.map(
        (stat) =>
          html`<div class=${stat} part="stat">
            <dt class="label" part="label">${this.words.text(stat === 'pps' ? 'piecesPerSecond' : stat)}</dt>
            <dd class="value" part="value">${figure(this.#text(stat))}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #text(stat: Stat): string {
    const { words } = this;
    const { state, goal } = this.source.view;
    if (stat === 'pps') return words.number(state?.timeMs ? (state.pieces * 1000) / state.timeMs : 0, 2);
    return (
      words.number(this.#stats.value[stat]) + (stat === goal.racesTo ? `/${words.number(goal.target)}` : '')
    );
  }
}
