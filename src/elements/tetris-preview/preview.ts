import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { combineLatest, type Observable } from 'rxjs';
import type { PreviewPiece } from '../../engine/index.js';
import type { GameSource } from '../../game/source.js';
import { selectPreview, selectRecord, type Preview } from '../../game/view.js';
import { keywords } from '../../settings/readers.js';
import type { Settings } from '../../settings/settings.js';
import { paletteClass } from '../../well/palettes.js';
import { tileClass, tilePart, tileStyles } from '../../well/tiles.js';
import { attribute } from '../base/attribute.js';
import { TetrisPanel } from '../base/panel.js';
import { panelStyles } from '../styles/box.js';
import { themeStyles } from '../styles/theme.js';
import { paletteAt } from '../ui/palette.js';
import { styles } from './styles.js';

interface PreviewModel extends Preview {
  readonly settings: Settings;
  readonly palette: ReturnType<typeof paletteAt>;
  readonly canHold: boolean;
}

function renderPlace(piece: PreviewPiece | null | undefined): unknown {
  const tiles = piece?.cells.map(
    (cell) => html`<i class=${tileClass(piece.colour, cell)} part=${tilePart(piece.colour)}></i>`,
  );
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
 * @csspart tile-i - A tile in the colour of I.
 * @csspart tile-o - A tile in the colour of O.
 * @csspart tile-t - A tile in the colour of T.
 * @csspart tile-s - A tile in the colour of S.
 * @csspart tile-z - A tile in the colour of Z.
 * @csspart tile-j - A tile in the colour of J.
 * @csspart tile-l - A tile in the colour of L.
 */
export class TetrisPreview extends TetrisPanel<PreviewModel> {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, tileStyles, styles];
  static override properties: PropertyDeclarations = { show: {} };

  /** `next`, `hold` or both. By default both, where the rule set has a hold. */
  declare show: string | undefined;
  readonly #show = attribute(this, 'show', keywords(['next', 'hold']));

  protected model({ view$ }: GameSource): Observable<PreviewModel> {
    const look$ = view$.pipe(
      selectRecord(({ state, settings }) => ({
        settings,
        palette: paletteAt(state?.level ?? settings.startLevel, settings),
        canHold: state?.canHold ?? true,
      })),
    );
    return combineLatest([view$.pipe(selectPreview()), look$], (preview, look) => ({ ...preview, ...look }));
  }

  protected renderPanel({ next, held, settings, palette, canHold }: PreviewModel): unknown {
    const { words } = this;
    const shown = this.#show() ?? ['next', ...(settings.actions.includes('hold') ? ['hold'] : [])];
    return shown.map((group) => {
      const holding = group === 'hold';
      if (holding && settings.disable.includes('hold')) return nothing;
      // Empty places keep the pieces' size before a game, and as a puzzle's queue runs out.
      const pieces = holding
        ? [held]
        : [...Array<undefined>(settings.previews)].map((_, place) => next[place]);
      if (!pieces.length) return nothing;
      const label = words.text(holding ? 'held' : 'next');
      const shapes = pieces.flatMap((piece) => piece?.shape ?? []).join(', ') || words.text('nothing');
      const spent = holding && !canHold;
      return html`<div
        class="group ${paletteClass(palette)} ${spent ? 'spent' : ''}"
        role="img"
        aria-label="${label}: ${shapes}"
      >
        <span class="label" part="label">${label}</span>
        <div class="places" .style=${`--_count:${pieces.length}`}>${pieces.map(renderPlace)}</div>
      </div>`;
    });
  }
}
