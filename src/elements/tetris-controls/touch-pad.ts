import { html } from 'lit';
import type { View } from '../../game/view.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameController } from '../shared/game-controller.js';
import { icon } from '../shared/icons.js';

/** A cluster for each thumb. The styles give every button a fixed place, whichever the rule set has. */
const CLUSTERS = [
  ['hold', 'dropSix', 'spawn', 'left', 'softDrop', 'right'],
  ['reflect', 'rotate180', 'pause', 'rotateCcw', 'rotateCw', 'hardDrop'],
] as const;

type PadCommand = (typeof CLUSTERS)[number][number];

export function renderTouchPad(game: GameController, { settings, phase }: View, words: Translator): unknown {
  const isOffered = (command: PadCommand) =>
    command === 'pause' ||
    (settings.actions.includes(command) && (command !== 'spawn' || settings.spawn === 'manual'));

  const renderButton = (command: PadCommand) => {
    const resumes = command === 'pause' && phase === 'paused';
    // Pointer events, since a second thumb makes no click.
    const press = (event: PointerEvent) => !event.button && game.press(`pointer${event.pointerId}`, command);
    const release = (event: PointerEvent) => game.release(`pointer${event.pointerId}`);
    // A click that no pointer made comes from a key or a screen reader.
    const click = (event: MouseEvent) => {
      if (event.detail) return;
      game.press('click', command);
      game.release('click');
    };
    return html`<button
      class=${command}
      part="button touch-button"
      aria-label=${words.text(resumes ? 'resume' : command)}
      @pointerdown=${press}
      @pointerup=${release}
      @pointerleave=${release}
      @pointercancel=${release}
      @click=${click}
    >
      ${icon(resumes ? 'play' : command)}
    </button>`;
  };

  // A long press must repeat, not open a menu. Left stays left in every language.
  return html`<div
    class="pad ${phase}"
    part="touch-pad"
    dir="ltr"
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${CLUSTERS.map((cluster) => html`<div class="cluster">${cluster.filter(isOffered).map(renderButton)}</div>`)}
  </div>`;
}
