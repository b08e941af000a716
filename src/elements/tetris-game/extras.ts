import { html, nothing } from 'lit';
import type { Settings } from '../../settings/settings.js';
import { PANEL_PARTS as parts } from '../ui/parts.js';

/** The panels that a small box keeps behind "Scores and options". A game that plays itself has no use for them. */
export function extraPanels(
  { layout, hide, selfPlay, spawn, fullscreen, recorded }: Settings,
  canClose: boolean,
) {
  const controls = `name start pause sound spawn practice keys${canClose ? ' close' : ''}${spawn === 'manual' ? ' piece' : ''}${fullscreen ? ' fullscreen' : ''}`;
  const unlessHidden = (name: 'scoreboard' | 'messages' | 'controls', panel: unknown) =>
    layout === 'full' && !selfPlay && !hide.includes(name) ? panel : nothing;
  return {
    scoreboard: !recorded
      ? nothing
      : unlessHidden(
          'scoreboard',
          html`<tetris-scoreboard class="extra" part="scoreboard" exportparts=${parts}></tetris-scoreboard>`,
        ),
    messages: unlessHidden(
      'messages',
      html`<tetris-messages class="extra" part="messages" exportparts=${parts}></tetris-messages>`,
    ),
    controls: unlessHidden(
      'controls',
      html`<tetris-controls
        class="extra"
        part="controls"
        show=${controls}
        exportparts=${parts}
      ></tetris-controls>`,
    ),
  };
}
