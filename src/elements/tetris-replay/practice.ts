/** "Play from here": a game in practice, in the viewer's box. */
import { html, nothing } from 'lit';
import { hasGravity } from '../../engine/practice.js';
import { sourceOf } from '../../game/game-service.js';
import type { Translator } from '../../i18n/translator.js';
import type { Timeline } from '../../replay/format.js';
import { playTimeline } from '../../replay/play.js';
import type { Settings, SettingsInput } from '../../settings/settings.js';
import '../tetris-game/register.js';
import { ICONS, strokes } from '../ui/icons.js';
import { PANEL_PARTS } from '../ui/parts.js';

/** Where the practice begins. */
export interface Start {
  readonly played: Timeline;
  /** The replay's game is over there. With gravity, it would be over again before the player could think. */
  readonly isOver: boolean;
}

export class Practice {
  readonly #game = document.createElement('tetris-game');

  /** `remember` and `keys` are those of the game whose dialog this is, if any. */
  constructor({ played, isOver }: Start, { remember, keys }: Settings) {
    const game = this.#game;
    const state = playTimeline(played);
    game.setAttribute('exportparts', `frame,${PANEL_PARTS}`);
    game.isSilent = true;
    game.service.configure({
      practice: true,
      gravity: hasGravity(state) && !isOver ? 'on' : 'off',
      spawn: state.spawn,
      storage: 'memory',
      hide: 'exit close watch download name scoreboard messages',
      remember,
      keys,
    });
    sourceOf(game.service).send({ type: 'impose', game: { options: played.options, played } });
  }

  /** Once it has been rendered. */
  start(): void {
    if (this.#game.isConnected) this.#game.start({ countdown: true });
  }

  /** Gives the game the viewer's theme and texts. */
  dress(look: SettingsInput): void {
    this.#game.service.configure(look);
  }

  render(back: () => void, words: Translator): unknown {
    const label = words.text('backToReplay');
    return html`<div class="content practice" dir=${words.rightToLeft ? 'rtl' : nothing}>
      <button
        class="way-back"
        part="button back-button"
        lang=${words.language}
        aria-label=${label}
        @click=${back}
      >
        ${strokes(words.rightToLeft ? ICONS.right : ICONS.left)}<span>${label}</span>
      </button>
      ${this.#game}
    </div>`;
  }
}
