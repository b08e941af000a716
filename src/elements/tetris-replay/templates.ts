import { html, nothing } from 'lit';
import type { Options } from '../../engine/options.js';
import type { Translator } from '../../i18n/translator.js';
import '../tetris-board/register.js';
import '../tetris-clock/register.js';
import '../tetris-preview/register.js';
import '../tetris-stats/register.js';
import { BOXLESS_PARTS, PANEL_PARTS as parts } from '../ui/parts.js';
import { playbackControls } from '../ui/playback-controls.js';
import type { TetrisReplay } from './replay.js';

/** Why nothing is playing. */
export interface Notice {
  readonly notice: 'loading' | 'noReplay' | 'badReplay' | 'replayWithheld';
  readonly cause?: string;
}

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

export function renderNotice({ notice, cause }: Notice, words: Translator): unknown {
  return html`<p class="notice" role="status" part="status" lang=${words.language}>
    ${words.text(notice)} ${cause ? html`<bdi class="hint" lang="en">${cause}</bdi>` : nothing}
  </p>`;
}

export function renderViewer(viewer: TetrisReplay, speed: number, words: Translator): unknown {
  return html`
    <tetris-board exportparts=${BOXLESS_PARTS}></tetris-board>
    <div class="side">
      <tetris-preview exportparts=${parts}></tetris-preview>
      <tetris-stats show="score lines level" exportparts=${parts}></tetris-stats>
      <tetris-clock exportparts=${parts}></tetris-clock>
    </div>
    <div class="bar" lang=${words.language} dir="ltr">
      ${playbackControls(viewer, speed, (chosen) => (viewer.speed = chosen), words)}
    </div>
  `;
}
