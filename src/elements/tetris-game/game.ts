import { html, nothing, type CSSResultGroup } from 'lit';
import type { Action, GameState, Replay } from '../../engine/index.js';
import type { Phase } from '../../game/view.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import { matching, TOUCH_SCREEN } from '../../page/listen.js';
import { during } from '../../game/streams.js';
import { addLink, registry, type Link } from '../../page/registry.js';
import { ancestorsOf, holdsFocus } from '../../page/tree.js';
import { Wiring } from '../../page/wiring.js';
import type { ScoreTable } from '../../scores/store.js';
import { primaryButton } from '../shared/buttons.js';
import { provideGame } from '../shared/context.js';
import { icon } from '../shared/icons.js';
import { boxStyles, buttonStyles, themeStyles } from '../shared/theme-styles.js';
import { ConfiguredElement } from './configured-element.js';
import { renderPanels } from './layouts.js';
import { styles } from './styles.js';

/**
 * A whole game. It lays out the panels itself, unless it contains some: then it shows its children.
 *
 * @tag tetris-game
 *
 * @attr {'arcade' | 'squared' | 'scatter' | 'modern'} [rules=arcade] - The rule set. Applies from the next game.
 * @attr {number} rows - Visible rows, 20–40; by default the rule set's. Applies from the next game.
 * @attr {number} [start-level=1] - Up to the rule set's top level. Applies from the next game.
 * @attr {number} [speed=1] - Multiplies the falling speed, 0.25–4. Applies from the next game.
 * @attr {Goal} [goal=endless] - `endless`, `lines:N` or `seconds:N`. Applies from the next game.
 * @attr {string} seed - Any text, or `daily` for the UTC date; by default fresh each game.
 * @attr {string | readonly string[]} stack - Preset rows, top to bottom, parted by `/` or white space: `.` is empty, `X` or a shape's letter filled.
 * @attr {string} queue - Shapes that are dealt first, as in `TIO`.
 * @attr {'auto' | 'manual'} [spawn=auto] - Whether the next piece enters by itself.
 * @attr {number} previews - Coming pieces on show, 0–6; by default the rule set's.
 * @attr {string} player - The player's name. It locks the name field.
 * @attr {string | ScoreStore} [storage=local] - `local`, `local:name`, `memory`, a URL or `scheme:rest`. The property also takes a store.
 * @attr {number} [top=3] - Rows in the scoreboard, 1–100.
 * @attr {'full' | 'compact' | 'board' | 'none'} [layout=full] - Which panels the game shows by itself.
 * @attr {string} keys - Overrides the keys that it names: `hold: KeyQ; left: KeyJ ArrowLeft`.
 * @attr {number} [das=167] - Milliseconds before a held key repeats, 0–2000.
 * @attr {number} [arr=33] - Milliseconds between repeats, 0–1000; 0 slides to the wall.
 * @attr {number | null} soft-drop - Milliseconds a row while soft drop is held, 0–1000; by default it repeats like a shift.
 * @attr {'focus' | 'page' | 'off'} [keyboard=focus] - Where keys are heard: in the game and its panels, anywhere, or nowhere.
 * @attr {'focus' | 'hidden' | 'off'} [auto-pause=focus] - `hidden` pauses when the tab is hidden; `focus` also when the board is scrolled away or focus leaves for anything but a button.
 * @attr {'auto' | 'light' | 'dark'} [theme=auto] - `auto` follows the device.
 * @attr {boolean} [ghost=true] - Shows where the piece would land.
 * @attr {boolean} [remember=true] - Keeps the name, settings and unfinished game on the device.
 * @attr {boolean} [patterns=false] - Gives each colour a pattern too.
 * @attr {boolean} [narration=false] - Describes each piece to a screen reader.
 * @attr {boolean} [sound=false] - Plays sound effects.
 * @attr {number} [volume=0.6] - From 0 to 1.
 * @attr {boolean} [autostart=false] - Starts at once, without taking the focus.
 * @attr {boolean} [attract=false] - A bot plays behind the start menu.
 *
 * @prop {Partial<Strings>} strings - Texts that replace the built-in ones, in the game and its panels.
 * @prop {PresetPiece | null} piece - A preset first piece: `{ shape, rotation, left, bottom }`.
 *
 * @fires tetris-start - A game began or was continued: `{ id, category, player }`.
 * @fires tetris-pause - The game was paused.
 * @fires tetris-resume - The game went on.
 * @fires tetris-close - Close or Exit. If it is cancelled, the game goes to its menu instead of folding.
 * @fires tetris-lock - A piece locked: the stats.
 * @fires tetris-score - The score changed: the stats.
 * @fires tetris-level - The level rose: the stats.
 * @fires tetris-clear - Rows went: `{ rows, points, spin, combo, backToBack, perfect }`.
 * @fires tetris-over - Once for each game: `{ entry, reason }`, where the reason is `topout`, `goal`, `stopped`, `closed` or `removed`.
 * @fires tetris-record - A store has ranked the result among its best 100: `{ entry, rank }`.
 * @fires tetris-error - `{ code, message }`, where the code is `attribute`, `action`, `storage` or `load`.
 *
 * @slot - Your own layout of panels.
 * @slot menu - Replaces the heading of the start menu.
 * @slot paused - Replaces the heading of the pause menu.
 * @slot over - Replaces the heading of the game-over screen.
 *
 * @csspart frame - The box around the layout. The panels' own parts are passed on too.
 * @csspart board - The `<tetris-board>`.
 * @csspart next - The `<tetris-preview>` of coming pieces.
 * @csspart hold - The `<tetris-preview>` of the held piece.
 * @csspart stats - The `<tetris-stats>`.
 * @csspart clock - The `<tetris-clock>`.
 * @csspart scoreboard - The `<tetris-scoreboard>`.
 * @csspart controls - The `<tetris-controls>`.
 * @csspart messages - The `<tetris-messages>`.
 *
 * @cssprop --tetris-background - The frame.
 * @cssprop --tetris-panel - Panels, menus and dialogs.
 * @cssprop --tetris-text - Text and icons.
 * @cssprop --tetris-muted - Captions, hints and the edges of fields.
 * @cssprop --tetris-border - The edges of the frame, the well and the panels.
 * @cssprop --tetris-button - Buttons and keys.
 * @cssprop --tetris-accent - The primary button, notices and the current score.
 * @cssprop --tetris-accent-text - Text on the accent colour.
 * @cssprop --tetris-focus - The focus ring; by default the accent.
 * @cssprop --tetris-well - The well.
 * @cssprop --tetris-grid - The well's grid.
 * @cssprop --tetris-overlay - What dims the well at game over.
 * @cssprop --tetris-backdrop - What dims the page behind a dialog.
 * @cssprop --tetris-flash - A row as it is cleared.
 * @cssprop --tetris-ghost - The ghost's outline; by default the piece's colour.
 * @cssprop --tetris-pattern - The marks of `patterns`.
 * @cssprop --tetris-filler - The `X` cells of a preset stack.
 * @cssprop --tetris-piece-i - The I piece at every level. `--tetris-level-2-piece-i` sets one level of `arcade`, 1–6; so for each piece.
 * @cssprop --tetris-piece-o - The O piece.
 * @cssprop --tetris-piece-t - The T piece.
 * @cssprop --tetris-piece-s - The S piece.
 * @cssprop --tetris-piece-z - The Z piece.
 * @cssprop --tetris-piece-j - The J piece.
 * @cssprop --tetris-piece-l - The L piece.
 * @cssprop --tetris-tile-shine - The `background-image` that gives a tile its depth; `none` for flat tiles.
 * @cssprop --tetris-tile-shadow - A tile's `box-shadow`; by default a faint edge.
 * @cssprop [--tetris-tile-radius=16%] - A tile's corners.
 * @cssprop [--tetris-radius=10px] - A panel's corners. The other corners follow it.
 * @cssprop --tetris-button-radius - The corners of buttons and fields.
 * @cssprop [--tetris-font=system-ui, sans-serif] - The font family.
 * @cssprop --tetris-number-font - The font family of the figures and the clock.
 */
export class TetrisGame extends ConfiguredElement {
  static override styles: CSSResultGroup = [themeStyles, boxStyles, buttonStyles, styles];

  readonly #wiring = Wiring.of(this.service);
  readonly #touchScreen = this.game.watch(() => matching(TOUCH_SCREEN));
  /** Hears of every panel that comes or goes. */
  readonly #panelWatcher: Link = { host: this, service: this.service, refresh: () => this.#lookForPanels() };
  #scores: ScoreTable = { entries: [], status: 'loading' };
  #composed = false;
  #showingMore = false;
  #wasClosed = false;

  constructor() {
    super();
    const { service } = this;
    provideGame(this, service);
    this.#wiring.owner = this;
    service.events$.subscribe((event) => dispatchGameEvent(this, event));
    this.game.follow(() => service.scores$.subscribe((scores) => (this.#scores = scores)));
    this.game.follow(() => service.phase$.subscribe((phase) => this.#phaseChanged(phase)));
    this.game.follow(() =>
      // A microtask later, so that a listener added straight after the tag hears the start.
      during(
        service.settings$,
        ({ autostart }) => autostart,
        (wanted) => queueMicrotask(() => wanted.closed || this.#wiring.startWithoutFocus()),
      ),
    );
  }

  /** `menu`, `playing`, `paused`, `over` or `closed`. */
  get phase(): Phase {
    return this.service.phase;
  }

  /** The engine's state; null in the menu and when closed. */
  get state(): GameState | null {
    return this.service.state;
  }

  /** The game's table: `{ entries, status }`. */
  get scores(): ScoreTable {
    return this.#scores;
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.service.replay;
  }

  /** Starts a game, unless one is running, and moves the focus to the board. */
  start(): void {
    this.service.start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.service.pause();
  }

  /** Goes on after a pause, and moves the focus to the board. */
  resume(): void {
    this.service.resume();
  }

  /** Makes one move, such as `left` or `hardDrop`, in a game that is playing. */
  act(action: Action): void {
    this.service.act(action);
  }

  /** Ends the running game, and shows the game-over screen. */
  stop(): void {
    this.service.stop();
  }

  /** Ends any running game, and starts another. */
  restart(): void {
    this.service.restart();
  }

  /** Ends any running game, and shows the start menu. */
  reset(): void {
    this.service.reset();
  }

  /** Ends any running game, and folds to one button. */
  close(): void {
    this.service.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addLink(this.#panelWatcher);
  }

  #lookForPanels(): void {
    const { links } = registry();
    if (!this.isConnected) return void links.delete(this.#panelWatcher);
    const composed = [...links].some(({ host, service }) => {
      const child = ancestorsOf(host).find((node) => node.parentNode === this) as Element | undefined;
      // A replay viewer's panels are its own.
      return child && !child.slot && (service === this.service || !service?.spectator);
    });
    if (composed !== this.#composed) this.requestUpdate();
    this.#composed = composed;
  }

  #phaseChanged(phase: Phase): void {
    const closed = phase === 'closed';
    if (closed !== this.#wasClosed) {
      // What has the focus is about to go.
      if (holdsFocus(this)) void this.#moveFocusAfterUpdate(closed);
      this.requestUpdate();
    }
    this.#wasClosed = closed;
    if (phase === 'playing' || closed) this.#showMore(false);
  }

  async #moveFocusAfterUpdate(closed: boolean): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    if (closed) this.shadowRoot!.querySelector<HTMLElement>('.reopen button')?.focus();
    else void this.#wiring.focusBoard();
  }

  #showMore(showing: boolean): void {
    if (showing) this.pause();
    if (showing !== this.#showingMore) this.requestUpdate();
    this.#showingMore = showing;
  }

  protected override willUpdate(): void {
    this.#lookForPanels();
    this.setState('composed', this.#composed);
  }

  protected override render(): unknown {
    const { words, settings } = this;
    const closed = this.phase === 'closed';
    const direction = words.rightToLeft ? 'rtl' : nothing;
    if (settings.layout === 'none' && !this.#composed) return nothing;
    const reopen = html`<div class="${this.rootClass} reopen" lang=${words.language} dir=${direction}>
      ${primaryButton([icon('play'), words.text('reopen')], () => this.reset())}
    </div>`;
    const label = words.text(this.#showingMore ? 'back' : 'more');
    const moreButton = html`<button
      class="more"
      part="button"
      lang=${words.language}
      aria-label=${label}
      title=${label}
      @click=${() => this.#showMore(!this.#showingMore)}
    >
      ${this.#showingMore ? label : icon('more')}
    </button>`;
    const touch = this.#touchScreen.value!;

    const frameClass = `content frame${touch ? ' touch' : ''}${this.#showingMore && settings.layout === 'full' ? ' showing-more' : ''}`;
    // Hidden rather than removed while closed, so that the panels keep what they know.
    const content = this.#composed
      ? html`<slot ?hidden=${closed}></slot>`
      : html`<div class="${this.rootClass} box ${settings.layout}" dir=${direction} ?hidden=${closed}>
          <div class=${frameClass} part="frame">${renderPanels(settings, touch, moreButton)}</div>
        </div>`;
    return [content, closed ? reopen : nothing];
  }

  protected override updated(): void {
    const { rows, headroom, previews } = this.settings;
    const style = this.renderRoot.querySelector<HTMLElement>('.box')?.style;
    style?.setProperty('--_rows', String(rows + headroom));
    style?.setProperty('--_previews', String(previews));
  }
}
