import { html, nothing } from 'lit';
import type { Options } from '../../engine/options.js';
import { button } from '../shared/buttons.js';
import { MORE_ICONS } from '../shared/more-icons.js';
import { PANEL_PARTS as parts } from '../shared/parts.js';
import '../tetris-board/register.js';
import '../tetris-clock/register.js';
import '../tetris-preview/register.js';
import type { TetrisReplay } from './replay.js';
import '../tetris-stats/register.js';
import { timeText } from '../../i18n/time-text.js';
import type { Translator } from '../../i18n/translator.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

/** The frame is as wide as the replay's well needs. */
export function renderFrame(content: unknown, options: Options | undefined, words: Translator): unknown {
  return html`<div
    class="content frame"
    part="frame"
    dir=${words.rightToLeft ? 'rtl' : nothing}
    .style=${`--_well-shape:${options ? options.columns / options.rows : 0.5}`}
  >
    ${content}
  </div>`;
}

export function renderNotice(
  key: 'loading' | 'noReplay' | 'badReplay',
  words: Translator,
  cause?: string,
): unknown {
  return html`<p class="notice" role="status" part="status" lang=${words.language}>
    ${words.text(key)} ${cause ? html`<bdi class="hint" lang="en">${cause}</bdi>` : nothing}
  </p>`;
}

export function renderViewer(viewer: TetrisReplay, speed: number, words: Translator): unknown {
  const { paused, position, duration } = viewer;
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  // Whole seconds make the arrow keys useful, and the last step is the very end.
  const seconds = Math.ceil(duration / 1000);
  return html`
    <tetris-board exportparts=${parts.replace('panel,', '')}></tetris-board>
    <div class="side">
      <tetris-preview exportparts=${parts}></tetris-preview>
      <tetris-stats show="score lines level" exportparts=${parts}></tetris-stats>
      <tetris-clock exportparts=${parts}></tetris-clock>
    </div>
    <div class="bar" lang=${words.language} dir="ltr">
      ${button('pause', words.text(paused ? 'play' : 'pause'), () => (paused ? viewer.play() : viewer.pause()), { icon: paused ? MORE_ICONS.play : MORE_ICONS.pause })}
      <input
        type="range"
        max=${seconds}
        aria-label=${words.text('position')}
        aria-valuetext=${timeText(position)}
        .value=${String(position < duration ? Math.floor(position / 1000) : seconds)}
        @input=${(event: Event) => viewer.seek(numberIn(event) * 1000)}
      />
      <select
        part="field"
        aria-label=${words.text('speed')}
        @change=${(event: Event) => (viewer.speed = numberIn(event))}
      >
        ${speeds.map((value) => html`<option value=${value} .selected=${value === speed}>${words.number(value)}×</option>`)}
      </select>
    </div>
  `;
}
