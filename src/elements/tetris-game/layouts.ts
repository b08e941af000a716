import { html, nothing } from 'lit';
import type { Settings } from '../../settings/settings.js';
import { PANEL_PARTS as parts } from '../shared/parts.js';

const MENU_SLOTS = ['menu', 'paused', 'over'];

/** A slot that is passed on counts as content even when empty, so it is passed on only while it has some. */
function passOn({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  slot.slot = slot.assignedElements().length ? slot.name : 'unused';
}

/** The panels of the three layouts. The styles arrange them to suit the box. */
export function renderPanels(
  { layout, actions, previews, goal }: Settings,
  touch: boolean,
  moreButton: unknown,
): unknown {
  const full = layout === 'full';
  const board = html`<tetris-board part="board" exportparts=${parts.replace('panel,', '')}>
    ${MENU_SLOTS.map((name) => html`<slot name=${name} slot="unused" @slotchange=${passOn}></slot>`)}
  </tetris-board>`;
  const sides = html`<div class="sides">
    <div class="side first">
      ${actions.includes('hold') ? html`<tetris-preview class="hold" part="hold" show="hold" exportparts=${parts}></tetris-preview>` : nothing}
      <tetris-stats part="stats" show=${full ? nothing : 'score lines'} exportparts=${parts}></tetris-stats>
      ${full || goal !== 'endless' ? html`<tetris-clock part="clock" exportparts=${parts}></tetris-clock>` : nothing}
      ${
        full
          ? html`<tetris-scoreboard class="extra" part="scoreboard" exportparts=${parts}></tetris-scoreboard>
              <tetris-messages class="extra" part="messages" exportparts=${parts}></tetris-messages>`
          : nothing
      }
    </div>
    <div class="side second">
      ${previews ? html`<tetris-preview class="next" part="next" show="next" exportparts=${parts}></tetris-preview>` : nothing}
      ${
        full
          ? html`<tetris-controls
                class="extra"
                part="controls"
                show="name start pause close sound spawn piece keys"
                exportparts=${parts}
              ></tetris-controls>
              ${moreButton}`
          : nothing
      }
    </div>
  </div>`;
  const pad = html`<tetris-controls
    class="pad"
    show="touch"
    exportparts=${parts.replace('panel,', '')}
  ></tetris-controls>`;
  return [board, layout === 'board' ? nothing : sides, touch ? pad : nothing];
}
