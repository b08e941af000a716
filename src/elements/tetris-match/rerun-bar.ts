import { html } from 'lit';
import type { Rerun } from '../../game/match-rerun.js';
import { timeText } from '../../i18n/time-text.js';
import { button } from '../shared/buttons.js';
import { MORE_ICONS } from '../shared/more-icons.js';
import type { Scene } from './scene.js';

const SPEEDS = [0.5, 1, 2, 4];

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** The controls of a round that is being watched again. */
export function renderRerunBar({ words, watch }: Scene, rerun: Rerun): unknown {
  const { paused, position, duration } = rerun;
  // Whole seconds make the arrow keys useful, and the last step is the very end.
  const seconds = Math.ceil(duration / 1000);
  // These keys are not for the match behind the replay.
  const keepKey = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    watch(null);
  };
  return html`<div class="bar" role="group" aria-label=${words.text('replay')} @keydown=${keepKey}>
    ${button('pause', words.text(paused ? 'play' : 'pause'), () => (paused ? rerun.play() : rerun.pause()), { icon: paused ? MORE_ICONS.play : MORE_ICONS.pause })}
    <input
      type="range"
      max=${seconds}
      aria-label=${words.text('position')}
      aria-valuetext=${timeText(position)}
      .value=${String(position < duration ? Math.floor(position / 1000) : seconds)}
      @input=${(event: Event) => rerun.seek(numberIn(event) * 1000)}
    />
    <select
      part="field"
      aria-label=${words.text('speed')}
      @change=${(event: Event) => rerun.playAt(numberIn(event))}
    >
      ${SPEEDS.map((value) => html`<option value=${value} .selected=${value === rerun.speed}>${words.number(value)}×</option>`)}
    </select>
    ${button('back', words.text('back'), () => watch(null))}
  </div>`;
}
