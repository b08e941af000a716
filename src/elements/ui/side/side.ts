/** The pieces of a player's `.side` in a match or a room. `sideStyles` places them. */
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameService } from '../../../game/game-service.js';
import type { Translator } from '../../../i18n/translator.js';
import '../../tetris-board/register.js';
import '../../tetris-controls/register.js';
import '../../tetris-preview/register.js';
import { BOXLESS_PARTS, PANEL_PARTS } from '../parts.js';
import type { Tally } from './tally.js';

/** From this many incoming rows, the meter turns from a warning to an alarm. */
const DANGER_ROWS = 4;

export function renderPreview(show: 'hold' | 'next', service: GameService): unknown {
  return html`<tetris-preview
    class=${show}
    show=${show}
    .service=${service}
    exportparts=${PANEL_PARTS}
  ></tetris-preview>`;
}

export function renderMeter({ incoming }: Tally, words: Translator): unknown {
  return html`<div
    class="meter ${classMap({ danger: incoming >= DANGER_ROWS })}"
    part="meter"
    role="img"
    aria-label=${words.text('incoming', { count: incoming })}
    title=${words.text('meterHelp')}
  >
    <i .style=${`--_incoming:${incoming}`}></i>
  </div>`;
}

export function renderBoard(service: GameService, isSilent = false): unknown {
  return html`<tetris-board
    part="board"
    .service=${service}
    exportparts=${BOXLESS_PARTS}
    aria-hidden=${isSilent ? 'true' : nothing}
  ></tetris-board>`;
}

/** The figure under the queue. */
export function renderStat(label: string, value: unknown): unknown {
  return html`<p class="stat" part="stat">
    <span class="label" part="label">${label}</span>
    <span class="value" part="value">${value}</span>
  </p>`;
}

export function renderAttack({ sent, lastAttack }: Tally, words: Translator): unknown {
  if (!lastAttack) return nothing;
  return keyed(sent, html`<b class="attack" aria-hidden="true">+${words.number(lastAttack)}</b>`);
}

export function renderTouchPad(service: GameService): unknown {
  return html`<tetris-controls
    class="pad"
    show="touch"
    .service=${service}
    exportparts=${BOXLESS_PARTS}
  ></tetris-controls>`;
}
