import { html, nothing, type CSSResultGroup } from 'lit';
import { tap, type Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import type { Phase } from '../../game/view.js';
import { hostOf } from '../../page/hosting.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { WellPainter } from '../../well/painter.js';
import { EMPTY_PICTURE, pictureOf } from '../../well/picture.js';
import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { TetrisPanel } from '../base/panel.js';
import { boxStyles } from '../styles/box.js';
import { buttonStyles } from '../styles/buttons.js';
import { cardStyles } from '../styles/card.js';
import { themeStyles } from '../styles/theme.js';
import { Announcer } from '../ui/announcer.js';
import { card } from '../ui/card.js';
import { guardDoubleClicks } from '../ui/double-clicks.js';
import { helpStyles, renderGestures } from '../ui/gesture-help.js';
import { paletteAt } from '../ui/palette.js';
import { switchStyles } from '../ui/switch.js';
import type { CardContext } from './cards/card.js';
import { closedMenu, pauseMenu, startMenu } from './cards/menus.js';
import { resultCard } from './cards/result-card.js';
import { resultStyles } from './cards/styles.js';
import { effectsLayer } from './effects/layer.js';
import { boardModel, type BoardModel } from './model.js';
import { speech } from './speech.js';
import { statesOnShow } from './states-on-show.js';
import { styles } from './styles.js';
import { renderWayOut, wayOutStyles } from './way-out.js';

function renderCard(context: CardContext): unknown {
  const { phase, result } = context.view;
  if (phase === 'over') return result ? card(resultCard(context, result)) : nothing;
  return card(
    phase === 'menu' ? startMenu(context) : phase === 'paused' ? pauseMenu(context) : closedMenu(context),
  );
}

/**
 * The well with its piece and ghost, and over it the cards and notices. It takes the focus during play.
 *
 * @tag tetris-board
 * @slot menu - Replaces the heading of the start menu.
 * @slot paused - Replaces the heading of the pause menu.
 * @slot over - Replaces the heading of the game-over screen.
 * @slot menu-screen - Replaces the whole start menu.
 * @slot paused-screen - Replaces the whole pause menu.
 * @slot over-screen - Replaces the whole game-over screen.
 * @slot overlay - Lies over the well in every phase.
 * @csspart well - The well's background and grid.
 * @csspart tile - One cell. Its `color` is the piece's colour.
 * @csspart tile-i - A tile in the colour of I.
 * @csspart tile-o - A tile in the colour of O.
 * @csspart tile-t - A tile in the colour of T.
 * @csspart tile-s - A tile in the colour of S.
 * @csspart tile-z - A tile in the colour of Z.
 * @csspart tile-j - A tile in the colour of J.
 * @csspart tile-l - A tile in the colour of L.
 * @csspart tile-filler - A tile of garbage, or an `X` of a stack.
 * @csspart ghost - One cell of the ghost.
 * @csspart trail - The streak behind a dropped piece. Its `color` is the piece's colour.
 * @csspart cleared - The flash of a cleared row.
 * @csspart notice - A new level or best, a special clear, a chain, a combo, or how to call a piece.
 * @csspart countdown - "Ready" and "Go!".
 * @csspart touch-help - The gestures, for a player's first pieces on a touch screen.
 * @csspart menu - The card of the start menu, pause menu and game-over screen.
 * @csspart title - A menu's heading.
 * @csspart result - The final score or time, with its caption and rank.
 * @csspart label - The caption of the final score.
 * @csspart value - The final score.
 * @csspart rank - The result's place in a table.
 * @csspart status - Whether the result is saved, or that something did not load.
 * @csspart field - The name field of the game-over screen.
 * @csspart button - Every button.
 * @csspart primary-button - The main button of a card.
 * @csspart new-game-button - New game, in the start menu.
 * @csspart continue-button - Continue, in the start menu.
 * @csspart resume-button - Resume, in the pause menu.
 * @csspart restart-button - New game, in the pause menu.
 * @csspart play-again-button - Play again, on the game-over screen.
 * @csspart ok-button - Menu, on the game-over screen.
 * @csspart save-button - Saves the name on the game-over screen.
 * @csspart watch-button - Opens the replay of the game that has ended.
 * @csspart download-button - Downloads that replay.
 * @csspart undo-button - Undo, in practice.
 * @csspart redo-button - Redo, in practice.
 * @csspart copy-button - Copy as fumen, in practice.
 * @csspart switch - The gravity switch, in practice.
 * @csspart share-button - Shares a link that challenges a friend to beat that game.
 * @csspart own-game-button - Leaves a link's challenge, in the start menu.
 * @csspart settings-button - Opens the settings.
 * @csspart sound-button - Turns the sound on and off.
 * @csspart fullscreen-button - Enters and leaves full screen.
 * @csspart exit-button - Closes the game.
 * @csspart reopen-button - Opens a closed game again.
 * @csspart dialog - The settings and the replay viewer.
 * @csspart back-button - The × of a dialog.
 * @csspart reset-button - Reset, in the settings.
 * @csspart done-button - OK, in the settings.
 */
export class TetrisBoard extends TetrisPanel<BoardModel> {
  static override styles: CSSResultGroup = [
    themeStyles,
    boxStyles,
    buttonStyles,
    tileStyles,
    wellStyles,
    helpStyles,
    styles,
    cardStyles,
    switchStyles,
    resultStyles,
    wayOutStyles,
  ];

  readonly #painter = new WellPainter();
  readonly #announcer = new Announcer(this);
  readonly #texts = () => this.words;
  #renderedPhase?: Phase;

  constructor() {
    super();
    this.followFullscreen();
    this.follow(() => guardDoubleClicks(this));
    this.follow((source) =>
      speech(source, this, this.#texts).pipe(
        tap(({ text, isAddition }) => this.#announcer.say(text, isAddition)),
      ),
    );
    this.follow((source) =>
      statesOnShow(source, this).pipe(
        tap((state) => {
          const { settings } = source.view;
          const picture = state ? pictureOf(state, settings.headroom) : EMPTY_PICTURE;
          this.#painter.draw(picture, paletteAt(state?.level ?? 1, settings));
        }),
      ),
    );
  }

  protected model(source: GameSource): Observable<BoardModel> {
    return boardModel(source, this.game.service!);
  }

  protected override chooseGame(): GameChoice {
    return { ...super.chooseGame(), role: 'board' };
  }

  protected override get rootClasses(): string {
    return `${super.rootClasses} box`;
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.renderRoot.querySelector<HTMLElement>('.board')?.focus(options);
  }

  protected override willUpdate(): void {
    const phase = this.linked?.model.view.phase;
    if (phase === this.#renderedPhase) return;
    this.#renderedPhase = phase;
    // The card is about to go, and would take the focus with it.
    if (this.renderRoot.querySelector('.screen > :first-child:focus-within'))
      this.focus({ preventScroll: true });
  }

  protected renderPanel(model: BoardModel, source: GameSource): unknown {
    const { words } = this;
    const { phase, steerable, hasCards, hasGame, settings } = model.view;
    const { columns, rows, headroom, ghost } = settings;
    const context = { ...model, board: this, source, words };
    const label = words.text('board');
    const hasCard = phase !== 'playing' && hasCards;
    // A built-in layout, which is in its game's shadow root, has its own place for the rival.
    const showsRival =
      phase === 'playing' && this.getRootNode() !== hostOf(this.game.service!).owner?.shadowRoot;
    // `.style` and not `styleMap`, whose first render sets the attribute that a strict content security policy blocks.
    return html`${this.#announcer.render()}
      <div
        class="content board ${steerable && phase !== 'menu' ? phase : ''} ${ghost ? '' : 'no-ghost'}"
        .style=${`--_columns:${columns};--_rows:${rows + headroom};--_headroom:${headroom}`}
        role=${steerable ? 'application' : nothing}
        aria-label=${steerable ? label : nothing}
        tabindex=${steerable ? 0 : nothing}
      >
        <div
          class="well"
          part="well"
          dir="ltr"
          role=${steerable ? nothing : 'img'}
          aria-label=${steerable ? nothing : label}
        >
          ${hasGame ? effectsLayer(this, this.#texts) : nothing}${this.#painter.element}
        </div>
        <div class="screen">
          ${showsRival ? model.challenge?.panel(this.game.service!) : nothing}
          <slot name="${phase}-screen">${hasCard ? renderCard(context) : nothing}</slot>
          ${model.teachesGestures ? renderGestures(settings, words) : nothing}
          <slot name="overlay"></slot>
          ${phase === 'playing' && model.practice ? html`<div class="corner">${model.practice.stepIcons(words)}</div>` : nothing}
          ${renderWayOut(context)}
          ${hasCard && model.loadFailed ? html`<p class="failure primary" part="status" role="alert">${words.text('loadFailed')}</p>` : nothing}
        </div>
      </div>`;
  }
}
