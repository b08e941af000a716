import { html, nothing, type CSSResultGroup } from 'lit';
import type { GameEvent } from '../../game/events.js';
import type { GameService } from '../../game/game-service.js';
import type { StringKey } from '../../i18n/strings.js';
import { TetrisPanel } from '../shared/panel.js';
import { panelStyles, themeStyles } from '../shared/theme-styles.js';
import { styles } from './styles.js';

const MOST_MESSAGES = 50;

const KEYS: Partial<Record<GameEvent['type'], StringKey>> = {
  'tetris-start': 'logStarted',
  'tetris-pause': 'logPaused',
  'tetris-resume': 'logResumed',
  'tetris-over': 'logFinished',
  'tetris-level': 'logLevel',
};

/** Kept as facts, so that a change of language reaches old messages too. */
interface Message {
  key: StringKey;
  name: string;
  level: number;
  score: number;
  spawn: string;
}

/**
 * The last 50 things that happened: starts, pauses, new levels, changes of spawn mode and endings.
 *
 * @tag tetris-messages
 * @csspart label - The caption.
 * @csspart message - One message.
 */
export class TetrisMessages extends TetrisPanel {
  static override styles: CSSResultGroup = [themeStyles, panelStyles, styles];

  #messages: Message[] = [];

  constructor() {
    super();
    this.game.follow((service) => {
      let { spawn } = service.settings;
      this.#messages = [];
      const logging = service.events$.subscribe((event) => {
        const key = KEYS[event.type];
        if (key) this.#add(key, service);
      });
      logging.add(
        service.settings$.subscribe((settings) => {
          if (settings.spawn !== spawn) this.#add('logSpawn', service);
          spawn = settings.spawn;
        }),
      );
      // At a kiosk the next visitor does not see the last one's name.
      logging.add(
        service.phase$.subscribe((phase) => phase === 'menu' && !service.settings.remember && this.#keep([])),
      );
      return logging;
    });
  }

  #add(key: StringKey, { settings, state }: GameService): void {
    const { level = settings.startLevel, score = 0 } = state ?? {};
    this.#keep([...this.#messages, { key, name: settings.player, level, score, spawn: settings.spawn }]);
  }

  #keep(messages: Message[]): void {
    this.#messages = messages.slice(-MOST_MESSAGES);
    this.requestUpdate();
  }

  protected renderPanel(): unknown {
    const { words } = this;
    const text = ({ key, name, level, score, spawn }: Message) =>
      words.text(key, {
        name: name || words.text('noName'),
        mode: words.text(spawn === 'auto' ? 'spawnAuto' : 'spawnManual'),
        level,
        score,
      });
    // The board announces these events already, so the log stays quiet.
    return html`
      <span class="label" part="label" id="label">${words.text('messages')}</span>
      <div class="log" role="log" aria-live="off" aria-labelledby="label" tabindex="0">
        <ol ?hidden=${!this.#messages.length}>
          ${this.#messages.map((message) => html`<li part="message">${text(message)}</li>`)}
        </ol>
        ${this.#messages.length ? nothing : html`<p class="hint">${words.text('noMessages')}</p>`}
      </div>
    `;
  }
}
