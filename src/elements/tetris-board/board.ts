import { html, nothing, type CSSResultGroup } from 'lit';
import { Subscription } from 'rxjs';
import type { Clear, GameState } from '../../engine/index.js';
import { COLUMNS } from '../../engine/shapes.js';
import type { GameService } from '../../game/game-service.js';
import { type Phase } from '../../game/view.js';
import { during, select } from '../../game/streams.js';
import { followGesture } from '../../input/gestures.js';
import { whenLoaded } from '../../page/when-loaded.js';
import { TetrisPanel } from '../shared/panel.js';
import { boxStyles, buttonStyles, themeStyles } from '../shared/theme-styles.js';
import { paletteClass, tileStyles } from '../shared/tiles.js';
import { announcement, clearNames, isSpecial } from './callouts.js';
import { closedMenu, gameOverScreen, pauseMenu, startMenu } from './menus.js';
import { styles } from './styles.js';
import { WellPainter } from './well-painter.js';

/** A notice goes by the game's time, so it needs no timer. */
const NOTICE_MS = 1200;

interface Notice {
  readonly shownAtMs: number;
  readonly clear?: Clear;
  readonly level?: number;
}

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
  static override styles: CSSResultGroup = [themeStyles, boxStyles, buttonStyles, tileStyles, styles];

  readonly #painter = new WellPainter();
  readonly #phase = this.game.watch((service) => service.phase$);
  readonly #result = this.game.watch((service) => service.result$);
  readonly #unfinished = this.game.watch((service) => service.unfinished$);
  #renderedPhase?: Phase;
  #level = 1;
  #notice?: Notice;
  /** Whether the result is in the table, as one that waits to be sent is before any store has ranked it. */
  #listed = false;
  #spoken: string[] = [];

  constructor() {
    super();
    this.game.follow((service) => service.state$.subscribe((state) => this.#draw(state, service)));
    this.game.follow((service) =>
      service.events$.subscribe((event) => this.#speak(announcement(event, service.state, this.words))),
    );
    this.game.follow((service) =>
      during(
        service.phase$,
        (phase) => phase === 'over',
        () => this.#watchListing(service),
      ),
    );
    this.game.follow((service) => this.#loadOnFirstUse(service));
  }

  protected override get rootClass(): string {
    return `${super.rootClass} box`;
  }

  override focus(options?: FocusOptions): void {
    this.#surface?.focus(options);
  }

  get #surface(): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>('.board');
  }

  #loadOnFirstUse(service: GameService): Subscription {
    const loading = during(
      service.settings$,
      ({ narration }) => narration,
      () =>
        whenLoaded(service, import('../../features/narration/narration.js'), ({ narrate }) =>
          narrate(
            service,
            () => this.words,
            (text) => this.#speak(text),
          ),
        ),
    );
    loading.add(
      during(
        service.settings$,
        ({ attract }) => attract,
        () =>
          whenLoaded(service, import('../../features/attract/attract.js'), ({ attract }) =>
            attract(service, this, (state) => this.#draw(service.state ?? state, service)),
          ),
      ),
    );
    return loading;
  }

  #watchListing(service: GameService): Subscription {
    const isListed = ({ id }: { id: string }) => id === this.#result.value?.entry.id;
    return select(service.scores$, ({ entries }) => entries.some(isListed)).subscribe((listed) => {
      this.#listed = listed;
      this.requestUpdate();
    });
  }

  #draw(state: GameState | null, { settings }: GameService): void {
    const locked = this.#painter.draw(state, settings.headroom);
    const level = state?.level ?? 1;
    let notice = this.#notice;
    const age = (state?.timeMs ?? -1) - (notice?.shownAtMs ?? 0);
    if (age < 0 || age > NOTICE_MS || !state?.pieces) notice = undefined;
    if (locked) {
      const { clear } = state!.lastLock!;
      if (isSpecial(clear)) notice = { level: notice?.level, shownAtMs: state!.timeMs, clear };
      if (level > this.#level) notice = { clear: notice?.clear, shownAtMs: state!.timeMs, level };
    }
    if (notice !== this.#notice || level !== this.#level) this.requestUpdate();
    this.#notice = notice;
    this.#level = level;
  }

  /** What is said in one go is announced together. */
  #speak(text: string | undefined): void {
    if (!text || this.#spoken.push(text) > 1) return;
    void this.updateComplete.then(() => {
      const line = document.createElement('p');
      line.textContent = this.#spoken.splice(0).join('. ');
      // A new node is announced even if its text is the same as the last.
      this.shadowRoot?.querySelector('.spoken')?.replaceChildren(line);
    });
  }

  #beginGesture(event: PointerEvent): void {
    const { service } = this.game;
    if (event.pointerType === 'mouse' || service?.phase !== 'playing') return;
    followGesture(event, this.#surface!, this.#painter.element.clientWidth / COLUMNS, service);
  }

  protected override willUpdate(): void {
    // The menu is about to go, and would take the focus with it.
    if (this.#phase.value !== this.#renderedPhase && this.shadowRoot?.activeElement?.closest('.menu')) {
      this.focus({ preventScroll: true });
    }
    this.#renderedPhase = this.#phase.value;
  }

  protected renderPanel(service: GameService): unknown {
    const { words, settings } = this;
    const phase = this.#phase.value!;
    const watched = service.spectator;
    return html`<div
        class="content board ${watched || phase === 'menu' ? '' : phase} ${settings.ghost ? '' : 'no-ghost'}"
        role=${watched ? 'img' : 'application'}
        aria-label=${words.text('board')}
        tabindex=${watched ? nothing : 0}
        @pointerdown=${this.#beginGesture}
      >
        <div class="well ${paletteClass(settings, this.#level)}" part="well" dir="ltr">
          ${this.#painter.element}${phase === 'playing' ? this.#renderNotices() : nothing}
        </div>
        ${phase === 'playing' ? nothing : this.#renderMenu(service, phase)}
      </div>
      <div class="spoken" role="status"></div>`;
  }

  #renderNotices(): unknown {
    const { words } = this;
    const { level, clear } = this.#notice ?? {};
    const texts = [
      ...(level ? [words.text('levelUp', { level })] : []),
      ...(clear ? clearNames(clear, words) : []),
    ];
    return html`<div class="notices">
      ${texts.map((text) => html`<p class="notice" part="notice" dir="auto">${text}</p>`)}
    </div>`;
  }

  #renderMenu(service: GameService, phase: Phase): unknown {
    const context = { board: this, service, words: this.words };
    let menu: unknown;
    if (phase === 'menu') menu = startMenu(context, this.#unfinished.value);
    else if (phase === 'paused') menu = pauseMenu(context);
    else if (phase === 'over') menu = gameOverScreen(context, this.#result.value!, this.#listed);
    else menu = closedMenu(context);
    return html`<div class="menu ${phase === 'over' ? '' : 'bare'}">
      <div class="card" part="menu">${menu}</div>
    </div>`;
  }

  protected override updated(): void {
    const style = this.#surface?.style;
    // A `style` attribute would be blocked by a strict content security policy.
    style?.setProperty('--_rows', String(this.settings.rows + this.settings.headroom));
    style?.setProperty('--_headroom', String(this.settings.headroom));
  }
}
