import { html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { goalTarget } from '../../engine/goal.js';
import type { GameService } from '../../game/game-service.js';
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
  static override properties: PropertyDeclarations = { show: {} };

  /**
   * Some of `score`, `lines`, `tetrises`, `level`, `pieces` and `pps` (pieces a second), in any order. By default
   * the first four; under a goal, `pieces` and `pps` take the place of `tetrises`.
   */
  declare show: string | undefined;

  readonly #stats = this.game.watch((service) => service.stats$);

  constructor() {
    super();
    // The last figure for pieces a second is over the whole game.
    this.game.watch((service) => service.phase$);
  }

  protected renderPanel(service: GameService): unknown {
    const shown =
      this.readShow(this.show, STATS) ?? (this.settings.goal === 'endless' ? USUAL : UNDER_A_GOAL);
    return html`<dl>
      ${shown.map(
        (stat) =>
          html`<div class=${stat} part="stat">
            <dt class="label" part="label">${this.words.text(stat === 'pps' ? 'piecesPerSecond' : stat)}</dt>
            <dd class="value" part="value">${figure(this.#text(stat, service))}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #text(stat: Stat, { state }: GameService): string {
    const { words } = this;
    if (stat === 'pps') return words.number(state?.timeMs ? (state.pieces * 1000) / state.timeMs : 0, 2);
    const goal = stat === 'lines' ? goalTarget(this.settings.goal, 'lines') : Infinity;
    return words.number(this.#stats.value![stat]) + (goal < Infinity ? `/${words.number(goal)}` : '');
  }
}
