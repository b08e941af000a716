import { css, html, nothing, type CSSResultGroup } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { combineLatest, distinctUntilChanged, map, of, tap, type Observable } from 'rxjs';
import { parseGoal, type Progress } from '../../engine/goal.js';
import type { GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import { select, selectRecord } from '../../game/view.js';
import { rivalStates } from '../../page/challenge/rival-states.js';
import type { Rival } from '../../page/challenge/rival.js';
import { sameFields } from '../../platform/same-fields.js';
import { WellPainter } from '../../well/painter.js';
import { pictureOf } from '../../well/picture.js';
import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { define } from '../base/define.js';
import { TetrisPanel } from '../base/panel.js';
import { themeStyles } from '../styles/theme.js';
import { paletteAt } from '../ui/palette.js';
import { BOXLESS_PARTS } from '../ui/parts.js';
import { figureOf, nameOf } from './texts.js';

const styles = css`
  :host {
    display: block;
    container-type: size;
    contain: strict;
    pointer-events: none;
  }
  .rival {
    --_line: round(clamp(12px, min(15cqw, 9cqh), 32px), 1px);
    --_cell: round(
      down,
      min(100cqw / var(--_columns), (100cqh - 2 * var(--_line) - 2px) / var(--_rows)),
      1px
    );
    font-size: calc(var(--_line) * 0.8);
    line-height: var(--_line);
    text-align: center;
  }
  .rival p {
    height: var(--_line);
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 1em;
    contain: strict;
  }
  .name {
    color: var(--_muted);
  }
  .rival .well {
    height: calc(var(--_cell) * var(--_rows));
    margin-top: 2px;
    border-radius: calc(var(--_radius) * 0.3);
    outline: 1px solid var(--_border);
    outline-offset: -1px;
  }
  /* As in the player's well, a pause is no time to plan. */
  .paused .cells {
    visibility: hidden;
  }
`;

interface RivalModel {
  readonly figures: Progress;
  readonly view: { readonly headroom: number; readonly isPaused: boolean };
}

/** The rival's name, main figure and well. It is only a picture: no sound, focus or events come from it. */
class RivalPanel extends TetrisPanel<RivalModel> {
  static override styles: CSSResultGroup = [themeStyles, tileStyles, wellStyles, styles];

  /** Set once, before it is connected. */
  declare rival: Rival;
  readonly #painter = new WellPainter();

  protected model(source: GameSource): Observable<RivalModel> {
    const view$ = source.view$.pipe(
      selectRecord(({ settings, phase }) => ({ headroom: settings.headroom, isPaused: phase === 'paused' })),
    );
    return combineLatest({ figures: this.#play(source), view: view$ });
  }

  /** Paints the rival's game, and gives its figures when they change. */
  #play(source: GameSource): Observable<Progress> {
    const { played, figures, options } = this.rival;
    if (!played) return of(figures);
    const goal = parseGoal(options.goal);
    const settings$ = source.view$.pipe(select(({ settings }) => settings));
    return combineLatest([rivalStates(source, played), settings$]).pipe(
      tap(([state, settings]) => {
        const picture = { ...pictureOf(state, settings.headroom), ghost: null };
        this.#painter.draw(picture, paletteAt(state.level, settings));
      }),
      map(([state]) => {
        const { score, lines, dug, timeMs } = state;
        return { score, lines, dug, timeMs: goal.isReached(state) ? timeMs : 0 };
      }),
      distinctUntilChanged(sameFields),
    );
  }

  protected renderPanel({ figures, view: { headroom, isPaused } }: RivalModel): unknown {
    const { rival, words } = this;
    const { columns, rows } = rival.options;
    const { label, value } = figureOf(rival, figures, words);
    return html`<div
      class="rival ${isPaused ? 'paused' : ''}"
      .style=${`--_columns:${columns};--_rows:${rows + headroom};--_headroom:${headroom}`}
      role="img"
      aria-label="${nameOf(rival, words)}: ${label} ${value}"
    >
      <p class="name" part="label" dir="auto" translate="no" .textContent=${nameOf(rival, words)}></p>
      <p><b dir="ltr" translate="no" .textContent=${value}></b></p>
      ${rival.played ? html`<div class="well" part="well" dir="ltr">${this.#painter.element}</div>` : nothing}
    </div>`;
  }
}

export function renderRival(rival: Rival, service: GameService): unknown {
  define('tetris-rival', RivalPanel);
  return keyed(
    rival,
    html`<tetris-rival exportparts=${BOXLESS_PARTS} .rival=${rival} .service=${service}></tetris-rival>`,
  );
}
