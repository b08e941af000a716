import { html, type CSSResultGroup } from 'lit';
import { button, primaryButton } from '../../elements/shared/buttons.js';
import { define } from '../../elements/shared/define.js';
import { keyName, keyNames, learnKeyboardLayout } from '../../elements/shared/key-names.js';
import { buttonStyles, themeStyles } from '../../elements/shared/theme-styles.js';
import type { GameService } from '../../game/game-service.js';
import { codesOf, type Command } from '../../game/key-bindings.js';
import { withExtras } from '../../i18n/with-extras.js';
import { Dialog } from '../dialog/dialog.js';
import { dialogStyles } from '../dialog/styles.js';
import { renderFields } from './fields.js';
import { rebind } from './rebind.js';
import { styles } from './styles.js';

class SettingsDialog extends Dialog {
  static override styles: CSSResultGroup = [themeStyles, buttonStyles, dialogStyles, styles];

  /** The command whose new key is awaited. */
  #capturing?: Command;
  #clash = '';

  protected heading(): string {
    return this.words.text('settings');
  }

  #capture(command: Command | undefined, clash = ''): void {
    this.#capturing = command;
    this.#clash = clash;
    this.requestUpdate();
  }

  #keyDown(event: KeyboardEvent): void {
    const command = this.#capturing;
    const { code } = event;
    if (!command || code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    const text = withExtras(this.words);
    if (code === 'Escape') return this.#capture(undefined);
    if (codesOf(code)[0] !== code) return this.#capture(command, text('keyRefused'));
    const loser = rebind(this.service, command, code);
    const key = keyName(code, this.words);
    this.#capture(undefined, loser && text('keyClash', { key, command: text(loser), other: text(command) }));
    // Letting go of Space would click the button, and begin again.
    event.target!.addEventListener('keyup', (release) => release.preventDefault(), { once: true });
  }

  #reset(): void {
    const settings = Object.keys(this.service.preferences).filter(
      (name) => name !== 'player' && name !== 'spawn',
    );
    this.service.prefer(Object.fromEntries(settings.map((name) => [name, undefined])));
    this.#capture(undefined);
  }

  #renderKey(command: Command, codes: readonly string[]): unknown {
    const text = withExtras(this.words);
    const capturing = command === this.#capturing;
    const shown = capturing ? text('pressKey') : keyNames(codes, this.words).join(' ') || text('nothing');
    const begin = (event: Event) => {
      // Safari does not focus a button on a click.
      (event.currentTarget as HTMLElement).focus();
      this.#capture(command);
    };
    return html`<div class="setting">
      <span>${text(command)}</span>
      <button
        class=${capturing ? 'capturing' : codes.length ? '' : 'unbound'}
        part="button"
        aria-label="${text('changeKey', { command: text(command) })}: ${shown}"
        @click=${begin}
        @keydown=${this.#keyDown}
        @blur=${() => capturing && this.#capture(undefined)}
      >
        ${shown}
      </button>
    </div>`;
  }

  protected renderBody(): unknown {
    const text = withExtras(this.words);
    const bindings = Object.entries(this.settings.bindings) as [Command, string[]][];
    const keyed = bindings.filter(([command]) => command !== 'spawnAuto' && command !== 'spawnManual');
    return html`
      <div class="body">
        ${renderFields(this.service, this.words)}
        <section class="keys" role="group" aria-label=${text('keys')}>
          ${keyed.map(([command, codes]) => this.#renderKey(command, codes))}
        </section>
      </div>
      <p class="clash" role="status">${this.#clash}</p>
      <footer>
        ${button(text('resetSettings'), () => this.#reset())} ${primaryButton(text('ok'), () => this.close())}
      </footer>
    `;
  }
}

export function openSettings(opener: HTMLElement, service: GameService): void {
  define('tetris-settings-dialog', SettingsDialog);
  const dialog = document.createElement('tetris-settings-dialog') as SettingsDialog;
  dialog.open(opener, service);
  void learnKeyboardLayout().then(() => dialog.requestUpdate());
}
