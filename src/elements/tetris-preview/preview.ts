import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import type { PreviewPiece } from '../../engine/index.js';
import type { GameService } from '../../game/game-service.js';
import { select } from '../../game/streams.js';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { paletteClass, tileClass, tileStyles } from '../shared/tiles.js';
import { styles } from './styles.js';

function renderPlace(piece: PreviewPiece | null | undefined): unknown {
  const tiles = piece?.cells.map((cell) => html`<i class=${tileClass(piece.colour, cell)} part="tile"></i>`);
  return html`<div class="place">
    <div class="content"><div class="piece ${piece?.shape ?? ''}">${tiles}</div></div>
  </div>`;
}

/**
 * The coming pieces and the held one.
 *
 * @tag tetris-preview
 * @csspart label - A caption.
 * @csspart tile - One cell of a piece. Its `color` is the piece's colour.
 */
export class TetrisPreview extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, tileStyles, styles];
  static override properties: PropertyDeclarations = { show: {} };

  /** `next`, `hold` or both. By default both, where the rule set has a hold. */
  declare show: string | undefined;

  readonly #preview = this.game.watch((service) => service.preview$);
  readonly #level = this.game.watch((service) => select(service.stats$, ({ level }) => level));

  protected renderPanel({ state }: GameService): unknown {
    const { words, settings } = this;
    const { next, held } = this.#preview.value!;
    const shown = this.readShow(this.show, ['next', 'hold']) ?? [
      'next',
      ...(settings.actions.includes('hold') ? ['hold'] : []),
    ];
    return shown.map((group) => {
      const holding = group === 'hold';
      const pieces = holding ? [held] : Array.from({ length: settings.previews }, (_, place) => next[place]);
      if (!pieces.length) return nothing;
      const label = words.text(holding ? 'held' : 'next');
      const shapes = pieces.flatMap((piece) => piece?.shape ?? []).join(', ') || words.text('nothing');
      const classes = `group ${paletteClass(settings, this.#level.value!)} ${holding && state?.canHold === false ? 'spent' : ''}`;
      return html`<div class=${classes} role="img" aria-label="${label}: ${shapes}">
        <span class="label" part="label">${label}</span>${pieces.map(renderPlace)}
      </div>`;
    });
  }
}
