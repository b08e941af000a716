import { html, nothing, type CSSResultGroup } from 'lit';
import { property, query } from 'lit/decorators.js';
import type { ClassInfo } from 'lit/directives/class-map.js';
import { onEnter } from '../../input/key-owners.js';
import { matching, TOUCH_SCREEN } from '../../page/media.js';
import { cleanName } from '../../scores/entry.js';
import { keywords } from '../../settings/readers.js';
import { button, soundButton } from '../shared/buttons.js';
import { keyboardLayout$ } from '../shared/key-names.js';
import { TetrisPanel } from '../shared/panel.js';
import { buttonStyles, panelStyles, themeStyles } from '../shared/theme-styles.js';
import { renderKeyHelp } from './key-help.js';
import { styles } from './styles.js';
import { renderTouchPad } from './touch-pad.js';

const CONTROLS = ['name', 'start', 'pause', 'close', 'sound', 'spawn', 'piece', 'keys', 'touch'] as const;
type Control = (typeof CONTROLS)[number];

/**
 * The name field, the buttons, key help and touch buttons.
 *
 * @tag tetris-controls
 * @csspart label - The name field's caption.
 * @csspart field - The name field.
 * @csspart button - Every button.
 * @csspart primary-button - Start.
 * @csspart switch - The switch between automatic and manual spawn.
 * @csspart keys - The key help.
 * @csspart key - One key in the key help.
 * @csspart touch-pad - The box of the touch buttons.
 * @csspart touch-button - One touch button.
 */
export class TetrisControls extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, buttonStyles, styles];

  /**
   * Some of `name`, `start`, `pause`, `close`, `sound`, `spawn` (the switch), `piece` (New piece), `keys` and
   * `touch`. By default all, with `touch` only on a touch screen.
   */
  @property() show: string | undefined;

  @query('input') private readonly nameField!: HTMLInputElement | null;

  readonly #phase = this.select(({ phase }) => phase);
  readonly #touchScreen = this.watch(() => matching(TOUCH_SCREEN));

  constructor() {
    super();
    this.watch(() => keyboardLayout$);
  }

  get #shown(): readonly Control[] {
    return (
      this.read('show', this.show, keywords(CONTROLS)) ??
      CONTROLS.filter((name) => name !== 'touch' || this.#touchScreen.value)
    );
  }

  protected override get rootClasses(): ClassInfo {
    return { ...super.rootClasses, 'only-pad': this.#shown.join() === 'touch' };
  }

  protected renderPanel(): unknown {
    const { words, settings, source } = this;
    const shown = this.#shown;
    const paused = this.#phase.value === 'paused';
    const running = paused || this.#phase.value === 'playing';
    const manual = settings.spawn === 'manual';
    const renderers: Record<Control, () => unknown> = {
      name: () => this.#renderName(),
      start: () =>
        button('start', words.text('start'), () => source.send({ type: 'start', by: 'player' }), {
          primary: true,
          disabled: running,
        }),
      pause: () =>
        button('pause', words.text(paused ? 'resume' : 'pause'), () =>
          source.send({ type: paused ? 'resume' : 'pause', by: 'player' }),
        ),
      close: () =>
        button('close', words.text('close'), () => source.send({ type: 'close' }), { icon: 'close' }),
      sound: () => soundButton(source, words),
      spawn: () =>
        html`<button
          role="switch"
          part="switch"
          aria-checked=${manual}
          @click=${() => source.send({ type: 'prefer', preferences: { spawn: manual ? 'auto' : 'manual' } })}
        >
          ${words.text('manualSpawn')}<span class="track"></span>
        </button>`,
      piece: () =>
        button('spawn', words.text('spawn'), () => source.send({ type: 'act', action: 'spawn' }), {
          disabled: !manual,
        }),
      keys: () => (settings.keyboard === 'off' ? nothing : renderKeyHelp(settings, words)),
      touch: () => renderTouchPad(this.game, source.view, words),
    };
    const some = (...names: Control[]) =>
      names.filter((name) => shown.includes(name)).map((name) => renderers[name]());
    const buttons = some('start', 'pause', 'close', 'spawn', 'piece', 'sound');
    return [
      some('name'),
      buttons.length ? html`<div class="buttons">${buttons}</div>` : nothing,
      some('keys', 'touch'),
    ];
  }

  #renderName(): unknown {
    const { words, settings, source } = this;
    const type = () => source.send({ type: 'prefer', preferences: { player: this.nameField!.value } });
    const showAsKept = () => (this.nameField!.value = source.view.settings.player);
    const startOnEnter = onEnter(() => {
      source.send({ type: 'start', by: 'player' });
      source.send({ type: 'resume', by: 'player' });
    });
    return html`<label>
      <span class="label" part="label">${words.text('name')}</span>
      <input
        part="field"
        dir="auto"
        autocomplete=${settings.remember ? 'nickname' : 'off'}
        placeholder=${words.text('noName')}
        ?readonly=${settings.locked.includes('player')}
        @input=${type}
        @change=${showAsKept}
        @keydown=${startOnEnter}
      />
    </label>`;
  }

  protected override updated(): void {
    // Not a binding, which would eat the space that the player has just typed.
    const field = this.nameField;
    if (field && cleanName(field.value) !== this.settings.player) field.value = this.settings.player;
  }
}
