import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import type { GameService } from '../../game/game-service.js';
import { onEnter } from '../../input/key-owners.js';
import { matching, TOUCH_SCREEN } from '../../page/listen.js';
import { cleanName } from '../../scores/entry.js';
import { button, iconButton, primaryButton, soundButton } from '../shared/buttons.js';
import { learnKeyboardLayout } from '../shared/key-names.js';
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
  static override properties: PropertyDeclarations = { show: {} };

  /**
   * Some of `name`, `start`, `pause`, `close`, `sound`, `spawn` (the switch), `piece` (New piece), `keys` and
   * `touch`. By default all, with `touch` only on a touch screen.
   */
  declare show: string | undefined;

  readonly #phase = this.game.watch((service) => service.phase$);
  readonly #touchScreen = this.game.watch(() => matching(TOUCH_SCREEN));

  get #shown(): readonly Control[] {
    return (
      this.readShow(this.show, CONTROLS) ??
      CONTROLS.filter((name) => name !== 'touch' || this.#touchScreen.value)
    );
  }

  protected override get rootClass(): string {
    return super.rootClass + (this.#shown.join() === 'touch' ? ' only-pad' : '');
  }

  protected renderPanel(service: GameService): unknown {
    const { words, settings } = this;
    const shown = this.#shown;
    const paused = this.#phase.value === 'paused';
    const running = paused || this.#phase.value === 'playing';
    const manual = settings.spawn === 'manual';
    const renderers: Record<Control, () => unknown> = {
      name: () => this.#renderName(service),
      start: () => primaryButton(words.text('start'), () => service.start(), running),
      pause: () =>
        button(words.text(paused ? 'resume' : 'pause'), () => (paused ? service.resume() : service.pause())),
      close: () => iconButton('close', words.text('close'), () => service.close()),
      sound: () => soundButton(service, words),
      spawn: () =>
        html`<button
          role="switch"
          part="switch"
          aria-checked=${manual}
          @click=${() => service.prefer({ spawn: manual ? 'auto' : 'manual' })}
        >
          ${words.text('manualSpawn')}<span class="track"></span>
        </button>`,
      piece: () => button(words.text('spawn'), () => service.act('spawn'), !manual),
      keys: () => (settings.keyboard === 'off' ? nothing : renderKeyHelp(settings, words)),
      touch: () => renderTouchPad(this.game, service, words),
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

  #renderName(service: GameService): unknown {
    const { words, settings } = this;
    const type = (event: Event) => service.prefer({ player: (event.target as HTMLInputElement).value });
    const showAsKept = (event: Event) => ((event.target as HTMLInputElement).value = service.settings.player);
    const startOnEnter = onEnter(() => {
      service.start();
      service.resume();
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

  protected override firstUpdated(): void {
    void learnKeyboardLayout().then(() => this.requestUpdate());
  }

  protected override updated(): void {
    // Not a binding, which would eat the space that the player has just typed.
    const field = this.renderRoot.querySelector('input');
    if (field && cleanName(field.value) !== this.settings.player) field.value = this.settings.player;
  }
}
