import { ContextProvider } from '@lit/context';
import { html, nothing, type CSSResultGroup } from 'lit';
import { defer, filter, skip, tap, type Observable } from 'rxjs';
import type { Action, GameState } from '../../engine/index.js';
import { sourceOf, type PlayOptions } from '../../game/game-service.js';
import { messageLog } from '../../game/message-log.js';
import type { GameSource } from '../../game/source.js';
import { toFumen } from '../../game/to-fumen.js';
import { during, select, type Phase } from '../../game/view.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import { openHost } from '../../page/hosting.js';
import { focusBoard } from '../../page/input/focus.js';
import { gameContext } from '../../page/link/context.js';
import { holdsFocus } from '../../page/tree.js';
import type { Replay } from '../../replay/format.js';
import { LOADING, type ScoreTable } from '../../scores/model/table.js';
import { markupCheck } from '../base/markup-check.js';
import { challengeLink, lastResult } from '../challenge/load.js';
import { boxStyles } from '../styles/box.js';
import { buttonStyles } from '../styles/buttons.js';
import { themeStyles } from '../styles/theme.js';
import { button } from '../ui/buttons.js';
import { arrangements } from './arrangements.js';
import { ConfiguredElement } from './configured-element.js';
import { renderLayout } from './layouts.js';
import { gameModel, type GameModel } from './model.js';
import { MoreSheet } from './more-sheet.js';
import { moreStyles } from './more.js';
import { rivalStyles } from './rival-styles.js';
import { smallStyles } from './small-styles.js';
import { styles } from './styles.js';

/**
 * A whole game. It lays out the panels itself, unless it contains some: then it shows its children.
 *
 * @tag tetris-game
 *
 * @attr {'arcade' | 'squared' | 'scatter' | 'modern'} [rules=arcade] - The rule set. Applies from the next game.
 * @attr {number} rows - Visible rows, 4–40; by default the rule set's. Applies from the next game.
 * @attr {number} [columns=10] - The well's width, 4–30. Applies from the next game.
 * @attr {number} [start-level=1] - Up to the rule set's top level. Applies from the next game.
 * @attr {number} [speed=1] - Multiplies the falling speed, 0.25–4. Applies from the next game.
 * @attr {Goal} [goal=endless] - `endless`, `lines:N`, `seconds:N`, `score:N` or `dig:N`. Applies from the next game.
 * @attr {string} seed - Any text, or `daily` for the UTC date; by default fresh each game.
 * @attr {string | readonly string[]} stack - Preset rows, top to bottom, parted by `/` or white space: `.` is empty, `X` or a shape's letter filled.
 * @attr {string} queue - Shapes that are dealt first, as in `TIO`.
 * @attr {'auto' | 'manual'} [spawn=auto] - Whether the next piece enters by itself.
 * @attr {string} fumen - A fumen code, whose stack and queue the game takes, as a puzzle does.
 * @attr {boolean} [practice=false] - Records nothing, and adds Undo, Redo, a gravity switch and Copy as fumen. Applies from the next game.
 * @attr {'on' | 'off'} [gravity=on] - In practice, `off` lets nothing fall, and only a hard drop locks.
 * @attr {boolean} [challenge=false] - Adds Share to the result, and takes a rival from `#challenge=…` in the page's address.
 * @attr {string | Replay | ScoreEntry} rival - A replay's URL. The game takes its options and pieces, and shows its well beside the player's. The property also takes a replay or an entry.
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
 * @attr {'auto' | 'light' | 'dark' | 'page'} [theme=auto] - `auto` follows the device, and `page` the `color-scheme` around the tag.
 * @attr {boolean} [ghost=true] - Shows where the piece would land.
 * @attr {boolean} [remember=true] - Keeps the name, settings and unfinished game on the device.
 * @attr {boolean} [patterns=false] - Gives each colour a pattern too.
 * @attr {boolean} [narration=false] - Describes each piece to a screen reader.
 * @attr {boolean} [sound=false] - Plays sound effects.
 * @attr {string} sounds - Replaces or silences sounds by name, and adds music: `lock: /a.mp3; move: none; music: /b.mp3`.
 * @attr {number} [volume=0.6] - From 0 to 1.
 * @attr {boolean} [fullscreen=false] - Adds a button that fills the screen.
 * @attr {boolean} [autostart=false] - Starts at once, without taking the focus.
 * @attr {boolean} [attract=false] - A bot plays behind the start menu.
 * @attr {boolean} [self-play=false] - The bot plays for ever as decoration, with no menu, focus, events or scores.
 * @attr {boolean} [keep-alive=false] - Removing the element pauses its game and records the score so far, instead of ending it.
 * @attr {'auto' | 'on' | 'off'} [countdown=auto] - "Ready, go" before the player plays: `auto` in a game with a goal, `on` in every game.
 * @attr {number} [drop-guard=117] - Milliseconds after a lock by timer in which a hard drop is ignored, 0–500.
 * @attr {string} [period=all] - The scores on show: `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`.
 * @attr {string | readonly string[]} hide - Leaves out some of `exit`, `close`, `settings`, `sound`, `watch`, `download`, `name`, `spawn`, `keys`, `hold`, `next`, `stats`, `clock`, `scoreboard`, `messages` and `controls`.
 * @attr {string | readonly string[]} disable - Takes away some of the moves `hold`, `hardDrop`, `softDrop`, `dropSix`, `rotateCw`, `rotateCcw`, `rotate180`, `reflect`, `left` and `right`. The category stays the same.
 * @attr {string | Partial<Strings>} strings - Texts that replace the built-in ones, in the game and its panels: `title: Blocks; playAgain: Once more`, or JSON.
 *
 * @prop {PresetPiece | null} piece - A preset first piece: `{ shape, rotation, left, bottom }`.
 *
 * @fires tetris-beforestart - A game is about to begin or be continued: `{ continued }`. If it is cancelled, nothing changes.
 * @fires tetris-start - A game began or was continued: `{ id, category, player }`.
 * @fires tetris-pause - The game was paused.
 * @fires tetris-resume - The game went on.
 * @fires tetris-close - Close or Exit. If it is cancelled, the game goes to its menu instead of folding.
 * @fires tetris-lock - A piece locked: `{ score, lines, tetrises, level, pieces, shape, cells, presses, extraPresses }`. `extraPresses` is null where finesse does not apply, and unless `practice` is on or a panel shows `finesse`.
 * @fires tetris-score - The score changed: `{ score, lines, tetrises, level, pieces }`.
 * @fires tetris-level - The level rose: `{ score, lines, tetrises, level, pieces }`.
 * @fires tetris-clear - Rows went: `{ rows, points, spin, combo, backToBack, perfect }`.
 * @fires tetris-over - Once for each game, and in practice again after an undo: `{ entry, reason }`, where the reason is `topout`, `goal`, `stopped`, `closed` or `removed`.
 * @fires tetris-record - A store has ranked the result among its best 100: `{ entry, rank }`.
 * @fires tetris-stored - For each store that took a finished game: `{ entry, rank, best, storage }`. `rank` is the store's own, or null. `best` is the rank of the player's best row in a table with one row a player, or null.
 * @fires tetris-refused - A store turned a finished game down: `{ entry, status, message, storage }`.
 * @fires tetris-error - `{ code, message }`, where the code is `attribute`, `action`, `storage`, `replay`, `diagram` or `load`.
 *
 * @slot - Your own layout of panels.
 * @slot menu - Replaces the heading of the start menu.
 * @slot paused - Replaces the heading of the pause menu.
 * @slot over - Replaces the heading of the game-over screen.
 * @slot menu-screen - Replaces the whole start menu.
 * @slot paused-screen - Replaces the whole pause menu.
 * @slot over-screen - Replaces the whole game-over screen.
 * @slot overlay - Your content over the well, in every phase.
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
 * @csspart more-button - "Scores and options", in a box too small for every panel.
 * @csspart back-button - The way back from there.
 * @csspart reopen-button - The button that a closed game folds to.
 * @csspart touch-help - The gestures, over the well for a first-time player on a touch screen.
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
 * @cssprop --tetris-piece-i-image - A picture on the tiles of I, as in `url(/lemon.png)`.
 * @cssprop --tetris-piece-o-image - A picture on the tiles of O.
 * @cssprop --tetris-piece-t-image - A picture on the tiles of T.
 * @cssprop --tetris-piece-s-image - A picture on the tiles of S.
 * @cssprop --tetris-piece-z-image - A picture on the tiles of Z.
 * @cssprop --tetris-piece-j-image - A picture on the tiles of J.
 * @cssprop --tetris-piece-l-image - A picture on the tiles of L.
 * @cssprop --tetris-filler-image - A picture on garbage, and on the `X` cells of a stack.
 * @cssprop --tetris-tile-shine - The `background-image` that gives a tile its depth; `none` for flat tiles.
 * @cssprop --tetris-tile-shadow - A tile's `box-shadow`; by default a faint edge.
 * @cssprop [--tetris-tile-radius=16%] - A tile's corners.
 * @cssprop [--tetris-radius=10px] - A panel's corners. The other corners follow it.
 * @cssprop --tetris-button-radius - The corners of buttons and fields.
 * @cssprop [--tetris-font=system-ui, sans-serif] - The font family.
 * @cssprop [--tetris-font-size=14px] - Scales a panel that stands alone or in your own layout. The built-in layouts size theirs by the box.
 * @cssprop --tetris-number-font - The font family of the figures and the clock.
 */
export class TetrisGame extends ConfiguredElement {
  static override styles: CSSResultGroup = [
    themeStyles,
    boxStyles,
    buttonStyles,
    styles,
    moreStyles,
    smallStyles,
    rivalStyles,
    arrangements,
  ];

  readonly #host = openHost(this.service, { owner: this });
  readonly #more = new MoreSheet(this);
  readonly #lastResult = this.watch(lastResult);
  /** @internal Fires only errors, for a game whose events the page would take for a real game's. */
  isSilent = false;

  constructor() {
    super();
    const { service } = this;
    new ContextProvider(this, { context: gameContext, initialValue: service });
    this.addController(markupCheck(this));
    this.followFullscreen();
    service.events$.subscribe((event) => {
      if (!this.isSilent || event.type === 'tetris-error') dispatchGameEvent(this, event);
    });
    this.follow((source) => this.#more.giveWay(source));
    this.follow(({ view$ }) =>
      view$.pipe(
        select(({ phase }) => phase === 'closed'),
        skip(1),
        // What has the focus is about to go.
        filter(() => holdsFocus(this)),
        tap((closed) => void this.#moveFocusAfterUpdate(closed)),
      ),
    );
    // The messages are kept even while their panel is not built.
    this.follow(messageLog);
    this.follow((source) =>
      source.view$.pipe(
        // A microtask later, so that a listener added straight after the tag hears the start.
        during(
          ({ settings }) => settings.autostart,
          () => defer(async () => {}),
        ),
        tap(() => source.send({ type: 'start', by: 'autostart' })),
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
    let table: ScoreTable = LOADING;
    this.service.scores$.subscribe((present) => (table = present)).unsubscribe();
    return table;
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.service.replay;
  }

  /** Starts a game, unless one is running, and moves the focus to the board. `{ countdown: true }` counts down first, as for `resume` and `restart`. */
  start(options?: PlayOptions): void {
    this.service.start(options);
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.service.pause();
  }

  /** Goes on after a pause, and moves the focus to the board. */
  resume(options?: PlayOptions): void {
    this.service.resume(options);
  }

  /** Makes one move, such as `left` or `hardDrop`, in a game that is playing. */
  act(action: Action): void {
    this.service.act(action);
  }

  /** In practice, takes back the last piece, also after an ending. */
  undo(): void {
    this.service.undo();
  }

  /** In practice, places a piece again that was taken back. */
  redo(): void {
    this.service.redo();
  }

  /** In practice, the game as a fumen code, with a page for each piece placed. */
  toFumen(): Promise<string> {
    return toFumen(sourceOf(this.service));
  }

  /** Ends the running game, and shows the game-over screen. */
  stop(): void {
    this.service.stop();
  }

  /** Ends any running game, and starts another. */
  restart(options?: PlayOptions): void {
    this.service.restart(options);
  }

  /** Ends any running game, and shows the start menu. */
  reset(): void {
    this.service.reset();
  }

  /** Ends any running game, and folds to one button. */
  close(): void {
    this.service.close();
  }

  /** A link to this page that challenges a friend to beat the last result. It rejects if there is none. */
  challengeLink(): Promise<string> {
    return challengeLink(this.#lastResult.value);
  }

  async #moveFocusAfterUpdate(closed: boolean): Promise<void> {
    await this.updateComplete;
    if (closed) this.renderRoot.querySelector<HTMLElement>('.reopen button')?.focus();
    else void focusBoard(this.#host);
  }

  protected model(source: GameSource): Observable<GameModel> {
    return gameModel(this, source, this.#more);
  }

  protected override willUpdate(): void {
    this.setState('composed', !!this.linked?.model.isComposed);
  }

  protected override render(): unknown {
    const { words, linked } = this;
    if (!linked) return nothing;
    const { view, isComposed } = linked.model;
    if (view.settings.layout === 'none' && !isComposed) return nothing;
    // Hidden rather than removed while closed, so that the panels keep what they know.
    return [
      isComposed
        ? html`<slot ?hidden=${view.isClosed}></slot>`
        : this.#renderLayout(linked.model, linked.source),
      view.isClosed
        ? html`<div
            class="reopen ${this.rootClasses}"
            lang=${words.language}
            dir=${words.rightToLeft ? 'rtl' : nothing}
          >
            ${button('reopen', words.text('reopen'), () => this.reset(), { primary: true })}
          </div>`
        : nothing,
    ];
  }

  #renderLayout(model: GameModel, source: GameSource): unknown {
    const { words } = this;
    const { settings, isClosed } = model.view;
    const more = { open: () => this.#more.open(source), close: () => void this.#more.close() };
    return html`<div
      class="box ${this.rootClasses} ${settings.layout}"
      .style=${`--_columns:${settings.columns};--_rows:${settings.rows + settings.headroom}`}
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
      ?hidden=${isClosed}
    >
      ${renderLayout(model, words, more)}
    </div>`;
  }
}
