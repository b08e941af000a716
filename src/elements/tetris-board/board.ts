import { html, nothing, type CSSResultGroup } from 'lit';
import { query } from 'lit/decorators.js';
import { classMap, type ClassInfo } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { distinctUntilChanged, filter, map, merge, startWith, switchMap, tap, type Observable } from 'rxjs';
import type { GameState } from '../../engine/index.js';
import { COLUMNS } from '../../engine/shapes.js';
import type { GameSource } from '../../game/source.js';
import { during, select, type Phase } from '../../game/view.js';
import type { GameChoice } from '../../page/find-game.js';
import { loadPart } from '../../page/load-part.js';
import { REDUCED_MOTION } from '../../page/media.js';
import { portOf } from '../../page/seating.js';
import { WellPainter } from '../../well/painter.js';
import { EMPTY_PICTURE, pictureOf } from '../../well/picture.js';
import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { paletteAt } from '../shared/palette.js';
import { TetrisPanel } from '../shared/panel.js';
import { boxStyles, buttonStyles, themeStyles } from '../shared/theme-styles.js';
import { Announcer } from './announcer.js';
import { announcement, clearNames } from './callouts.js';
import { closedMenu, gameOverScreen, pauseMenu, startMenu } from './menus.js';
import { lockIn, notices, steps, type Step } from './notices.js';
import { styles } from './styles.js';

/**
 * The well with its piece and ghost, and over it the menus and notices. It takes the focus during play.
 *
 * @tag tetris-board
 * @slot menu - Replaces the heading of the start menu.
 * @slot paused - Replaces the heading of the pause menu.
 * @slot over - Replaces the heading of the game-over screen.
 * @csspart well - The well's background and grid.
 * @csspart tile - One cell. Its `color` is the piece's colour.
 * @csspart ghost - One cell of the ghost.
 * @csspart trail - The streak behind a dropped piece. Its `color` is the piece's colour.
 * @csspart cleared - The flash of a cleared row.
 * @csspart notice - A new level, or the name of a special clear.
 * @csspart menu - The card of the start menu, pause menu and game-over screen.
 * @csspart title - A menu's heading.
 * @csspart label - The caption of the final score.
 * @csspart value - The final score.
 * @csspart field - The name field of the game-over screen.
 * @csspart button - Every button.
 * @csspart primary-button - The button that Enter stands for.
 * @csspart dialog - The settings and the replay viewer.
 */
export class TetrisBoard extends TetrisPanel {
  static override styles: CSSResultGroup = [
    themeStyles,
    boxStyles,
    buttonStyles,
    tileStyles,
    wellStyles,
    styles,
  ];

  @query('.board') private readonly surface!: HTMLElement | null;

  readonly #painter = new WellPainter();
  readonly #announcer = new Announcer(this);
  readonly #phase = this.select(({ phase }) => phase);
  readonly #result = this.select(({ result }) => result);
  readonly #unfinished = this.select(({ unfinished }) => unfinished);
  readonly #notice = this.watch(({ view$ }) =>
    view$.pipe(
      select(({ state }) => state),
      notices(),
    ),
  );
  /** Whether the result is in the table, as one that waits to be sent is before any store has ranked it. */
  readonly #listed = this.watch((source) =>
    source.view$.pipe(
      during(
        ({ phase }) => phase === 'over',
        () => source.scores.table({}),
      ),
      map(({ entries }) => entries.some(({ id }) => id === source.view.result?.entry.id)),
      distinctUntilChanged(),
    ),
  );
  #renderedPhase?: Phase;

  constructor() {
    super();
    this.follow((source) =>
      this.#statesOnShow(source).pipe(
        steps(),
        tap((step) => this.#paint(step, source)),
      ),
    );
    this.follow((source) => this.#speech(source).pipe(tap((text) => this.#announcer.say(text))));
  }

  protected override chooseGame(): GameChoice {
    return { ...super.chooseGame(), role: 'board' };
  }

  protected override get rootClasses(): ClassInfo {
    return { ...super.rootClasses, box: true };
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.surface?.focus(options);
  }

  /** The game's states, and under `attract` the bot's behind the start menu. */
  #statesOnShow(source: GameSource): Observable<GameState | null> {
    const own$ = source.view$.pipe(select(({ state }) => state));
    const bots$ = loadPart(source, () => import('./attract.js')).pipe(
      switchMap(({ botGames }) => botGames(source, this)),
      startWith(null),
    );
    return source.view$.pipe(
      select(({ phase, settings }) => phase === 'menu' && settings.attract),
      switchMap((attracting) => (attracting ? bots$ : own$)),
    );
  }

  #paint(step: Step, { view: { settings } }: GameSource): void {
    const [, state] = step;
    const painter = this.#painter;
    painter.draw(
      state ? pictureOf(state, settings.headroom) : EMPTY_PICTURE,
      paletteAt(state?.level ?? 1, settings),
    );
    const lock = lockIn(step);
    if (!lock || matchMedia(REDUCED_MOTION).matches) return;
    if (lock.dropped > 1) painter.showTrail(lock.piece, lock.dropped);
    painter.flashRows(lock.clearedRows);
  }

  /** All that a screen reader should hear. */
  #speech(source: GameSource): Observable<string> {
    const narration = () =>
      loadPart(source, () => import('./narration.js')).pipe(
        switchMap(({ narrate }) => narrate(source, portOf(this.service!).heightsAsked$, () => this.words)),
      );
    return merge(
      source.events$.pipe(map((event) => announcement(event, source.view.state, this.words))),
      source.view$.pipe(during(({ settings }) => settings.narration, narration)),
    ).pipe(filter(Boolean));
  }

  protected override willUpdate(): void {
    // The menu is about to go, and would take the focus with it.
    if (this.#phase.value !== this.#renderedPhase && this.shadowRoot?.activeElement?.closest('.menu')) {
      this.focus({ preventScroll: true });
    }
    this.#renderedPhase = this.#phase.value;
  }

  protected renderPanel(): unknown {
    const { rows, headroom, ghost } = this.settings;
    const { spectator } = this.source.view;
    const phase = this.#phase.value;
    const { lines } = this.#announcer;
    // `.style` and not `styleMap`, whose first render sets the attribute that a strict content security policy blocks.
    return html`<div
        class="content board ${classMap({ [phase]: !spectator && phase !== 'menu', 'no-ghost': !ghost })}"
        .style=${`--_columns:${COLUMNS};--_rows:${rows + headroom};--_headroom:${headroom}`}
        role=${spectator ? 'img' : 'application'}
        aria-label=${this.words.text('board')}
        tabindex=${spectator ? nothing : 0}
      >
        <div class="well" part="well" dir="ltr">
          ${this.#painter.element}${phase === 'playing' ? this.#renderNotices() : nothing}
        </div>
        ${phase === 'playing' ? nothing : this.#renderMenu(phase)}
      </div>
      <div class="spoken" role="status">
        ${lines.length ? keyed(lines, html`<p>${lines.join('. ')}</p>`) : nothing}
      </div>`;
  }

  #renderNotices(): unknown {
    const { words } = this;
    const { level, clear } = this.#notice.value ?? {};
    const texts = [
      ...(level ? [words.text('levelUp', { level })] : []),
      ...(clear ? clearNames(clear, words) : []),
    ];
    return html`<div class="notices">
      ${texts.map((text) => html`<p class="notice" part="notice" dir="auto">${text}</p>`)}
    </div>`;
  }

  #renderMenu(phase: Exclude<Phase, 'playing'>): unknown {
    const context = { board: this, source: this.source, words: this.words };
    const menus = {
      menu: () => startMenu(context, this.#unfinished.value),
      paused: () => pauseMenu(context),
      over: () => gameOverScreen(context, this.#result.value!, this.#listed.value),
      closed: () => closedMenu(context),
    };
    return html`<div class="menu ${classMap({ bare: phase !== 'over' })}">
      <div class="card" part="menu">${menus[phase]()}</div>
    </div>`;
  }
}
