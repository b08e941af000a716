import { html, nothing, type CSSResultGroup } from 'lit';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { messageLog, type Message } from './log.js';
import { styles } from './styles.js';

/**
 * The last 50 things that happened: starts, pauses, new levels, changes of spawn mode and endings.
 *
 * @tag tetris-messages
 * @csspart label - The caption.
 * @csspart message - One message.
 */
export class TetrisMessages extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, styles];

  readonly #messages = this.watch(messageLog);

  protected renderPanel(): unknown {
    const { words } = this;
    const messages = this.#messages.value;
    const text = ({ key, name, level, score, timeMs, spawn }: Message) =>
      words.text(key, {
        name: name || words.text('noName'),
        mode: words.text(spawn === 'auto' ? 'spawnAuto' : 'spawnManual'),
        time: words.time(timeMs, true),
        level,
        score,
      });
    // The board announces these events already, so the log stays quiet.
    return html`
      <span class="label" part="label" id="label">${words.text('messages')}</span>
      <div class="room">
        <div class="log" role="log" aria-live="off" aria-labelledby="label" tabindex="0">
          <ol ?hidden=${!messages.length}>
            ${messages.map((message) => html`<li part="message">${text(message)}</li>`)}
          </ol>
          ${messages.length ? nothing : html`<p>${words.text('noMessages')}</p>`}
        </div>
      </div>
    `;
  }
}
