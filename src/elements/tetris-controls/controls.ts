import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { combineLatest, startWith, type Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { isForAnotherPlayer, startRequest } from '../../game/start-request.js';
import { isRunning, selectRecord, type View } from '../../game/view.js';
import { fullscreenOf, type Fullscreen } from '../../page/fullscreen/state.js';
import { FINGERS_ONLY, matching } from '../../page/media.js';
import { keywords } from '../../settings/readers.js';
import { pagePlayer } from '../../settings/settings.js';
import { attribute } from '../base/attribute.js';
import { TetrisPanel } from '../base/panel.js';
import type { PracticeTools } from '../practice/tools.js';
import { panelStyles } from '../styles/box.js';
import { buttonStyles } from '../styles/buttons.js';
import { themeStyles } from '../styles/theme.js';
import { button, soundButton } from '../ui/buttons.js';
import { touchOf, type Touch } from '../ui/first-touch.js';
import { fullscreenButton } from '../ui/fullscreen-button.js';
import { helpStyles, renderGestures } from '../ui/gesture-help.js';
import { ICONS } from '../ui/icons.js';
import { keyboardLayout$ } from '../ui/key-names.js';
import { nameField, nameNextGame } from '../ui/name-field.js';
import { practiceOf } from '../ui/practice.js';
import { switchButton, switchStyles } from '../ui/switch.js';
import { renderKeyHelp } from './key-help.js';
import { styles } from './styles.js';
import { padStyles, renderPad } from './touch-pad.js';

const CONTROLS = [
  'name',
  'start',
  'pause',
  'close',
  'sound',
  'fullscreen',
  'spawn',
  'piece',
  'practice',
  'keys',
  'touch',
] as const;
type Control = (typeof CONTROLS)[number];

function pick(view: View) {
  const { phase, settings, upcoming, ownerName, unfinished, preferences, piecesFall } = view;
  const { hasCards, canUndo, canRedo } = view;
  return {
    phase,
    settings,
    upcoming,
    ownerName,
    unfinished,
    preferences,
    piecesFall,
    hasCards,
    canUndo,
    canRedo,
  };
}

interface ControlsModel {
  readonly view: ReturnType<typeof pick>;
  readonly touch: Touch;
  readonly fingersOnly: boolean;
  readonly fullscreen: Fullscreen;
  readonly practice: PracticeTools | undefined;
  /** Changes when a key's name does. */
  readonly keyboardLayout: unknown;
}

/**
 * The name field, the buttons, key help and touch buttons.
 *
 * @tag tetris-controls
 * @csspart label - The name field's caption.
 * @csspart field - The name field.
 * @csspart button - Every button.
 * @csspart primary-button - Start.
 * @csspart start-button - Start.
 * @csspart pause-button - Pause, which is Resume in a pause.
 * @csspart close-button - Close.
 * @csspart sound-button - Sound.
 * @csspart fullscreen-button - Enters and leaves full screen.
 * @csspart spawn-button - New piece.
 * @csspart undo-button - Undo, in practice.
 * @csspart redo-button - Redo, in practice.
 * @csspart copy-button - Copy as fumen, in practice.
 * @csspart status - That the game does not fit in a fumen.
 * @csspart switch - The switches for manual spawn and, in practice, for gravity.
 * @csspart keys - The key help.
 * @csspart key - One key in the key help.
 * @csspart touch-help - The gestures, which a phone shows in place of the key help.
 * @csspart touch-pad - The box of the touch buttons.
 * @csspart touch-button - One touch button.
 */
export class TetrisControls extends TetrisPanel<ControlsModel> {
  static override styles: CSSResultGroup = [
    themeStyles,
    panelStyles,
    buttonStyles,
    styles,
    switchStyles,
    padStyles,
    helpStyles,
  ];
  static override properties: PropertyDeclarations = { show: {} };

  /**
   * Some of `name`, `start`, `pause`, `close`, `sound`, `fullscreen`, `spawn` (the switch), `piece` (New piece),
   * `practice` (a practice game's buttons), `keys` and `touch`. By default all, with `touch` only on a touch screen, and `fullscreen` if the game has it.
   */
  declare show: string | undefined;
  readonly #show = attribute(this, 'show', keywords(CONTROLS));

  protected model(source: GameSource): Observable<ControlsModel> {
    return combineLatest({
      view: source.view$.pipe(selectRecord(pick)),
      touch: touchOf(source),
      fingersOnly: matching(FINGERS_ONLY),
      fullscreen: fullscreenOf(this.game.service!),
      practice: practiceOf(this.game.service!),
      keyboardLayout: keyboardLayout$.pipe(startWith(null)),
    });
  }

  get #shown(): readonly Control[] {
    return this.#show() ?? CONTROLS.filter((name) => name !== 'touch' || this.linked?.model.touch !== 'none');
  }

  protected override get rootClasses(): string {
    return this.#shown.join() === 'touch' ? `${super.rootClasses} only-pad` : super.rootClasses;
  }

  protected renderPanel(
    { view, touch, fingersOnly, fullscreen, practice }: ControlsModel,
    source: GameSource,
  ): unknown {
    const { words } = this;
    const { phase, settings, upcoming } = view;
    const isNewGame = isForAnotherPlayer(view);
    const start = () => source.send({ type: startRequest(source.view), by: 'player' });
    const hidden: readonly string[] = settings.practice ? [...settings.hide, 'name'] : settings.hide;
    const shown = this.#shown.filter((name) => !hidden.includes(name === 'piece' ? 'spawn' : name));
    const paused = phase === 'paused';
    const running = isRunning(phase);
    const manual = settings.spawn === 'manual';
    const renderers: Record<Control, () => unknown> = {
      name: () =>
        html`<label>
          <span class="label" part="label">${words.text('name')}</span>
          ${nameField({
            name: upcoming.player,
            placeholder: words.text('noName'),
            readOnly: !!pagePlayer(upcoming),
            suggests: upcoming.remember,
            type: nameNextGame(source),
            enter: start,
          })}
        </label>`,
      start: () =>
        button('start', words.text(isNewGame ? 'newGame' : 'start'), start, {
          primary: true,
          disabled: running && !isNewGame,
        }),
      pause: () =>
        button(
          'pause',
          words.text(paused ? 'resumeButton' : 'pauseButton'),
          () => source.send({ type: paused ? 'resume' : 'pause', by: 'player' }),
          { disabled: !running },
        ),
      close: () =>
        button('close', words.text('close'), () => source.send({ type: 'close' }), { icon: ICONS.power }),
      sound: () => soundButton(settings.sound, source, words),
      fullscreen: () => fullscreenButton(fullscreen, words, settings.fullscreen || !!this.#show()),
      spawn: () =>
        switchButton(words.text('manualSpawn'), manual, () =>
          source.send({ type: 'prefer', preferences: { spawn: manual ? 'auto' : 'manual' } }),
        ),
      piece: () =>
        button(
          'spawn',
          words.text('spawnButton'),
          () => source.send({ type: 'act', action: 'spawn', by: 'player' }),
          {
            disabled: !manual,
          },
        ),
      practice: () => practice && [practice.steps(words), practice.gravity(words), practice.copy(words)],
      keys: () =>
        fingersOnly
          ? renderGestures(settings, words)
          : settings.keyboard === 'off'
            ? nothing
            : renderKeyHelp(settings, words),
      // Left stays left in every language.
      touch: () =>
        html`<div class="pad" part="touch-pad" dir="ltr">
          ${renderPad(this.game, view, words, touch === 'new')}
        </div>`,
    };
    const some = (...names: Control[]) =>
      names.filter((name) => shown.includes(name)).map((name) => renderers[name]());
    const rows = [some('start', 'pause', 'close'), some('spawn', 'sound', 'fullscreen', 'piece')];
    // A press on a disabled button, as in a double click on Start, would take the focus and the keys from the board.
    const keepFocus = (event: Event) => running && event.preventDefault();
    return [
      some('name', 'practice'),
      rows.map((row) =>
        row.length ? html`<div class="buttons" @mousedown=${keepFocus}>${row}</div>` : nothing,
      ),
      manual && shown.includes('spawn') ? html`<p class="hint">${words.text('thisVisit')}</p>` : nothing,
      some('keys', 'touch'),
    ];
  }
}
