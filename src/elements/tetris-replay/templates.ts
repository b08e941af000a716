import { html, nothing } from 'lit';
import type { Options } from '../../engine/options.js';
import type { Translator } from '../../i18n/translator.js';
import type { Way } from '../../replay/cursor.js';
import '../tetris-board/register.js';
import '../tetris-clock/register.js';
import '../tetris-preview/register.js';
import '../tetris-stats/register.js';
import { button } from '../ui/buttons.js';
import { ICONS } from '../ui/icons.js';
import { BOXLESS_PARTS, PANEL_PARTS as parts } from '../ui/parts.js';
import { playbackControls } from '../ui/playback-controls.js';
import { openButton, takeDrop, type OpenFile } from './open-file.js';
import type { TetrisReplay } from './replay.js';
import { stepKeys } from './step-keys.js';

/** What the visitor can do just now. */
export interface Tools {
  readonly step?: (way: Way) => void;
  readonly practise?: () => void;
  /** The code for `practise` did not load. */
  readonly loadFailed?: boolean;
  readonly download?: () => void;
  readonly open?: OpenFile;
}

/** Why nothing is playing. */
export interface Notice {
  readonly notice: 'loading' | 'noReplay' | 'badReplay' | 'replayWithheld';
  readonly cause?: string;
}

/** The frame is as wide as the replay's well needs. */
export function renderFrame(
  content: unknown,
  options: Options | undefined,
  { step, open }: Tools,
  words: Translator,
): unknown {
  const drop = (event: DragEvent) => takeDrop(event, open);
  return html`<div
    class="content frame"
    part="frame"
    tabindex="-1"
    @keydown=${stepKeys(step)}
    @dragover=${drop}
    @drop=${drop}
    dir=${words.rightToLeft ? 'rtl' : nothing}
    .style=${`--_well-shape:${options ? options.columns / options.rows : 0.5}`}
  >
    ${content}
  </div>`;
}

export function renderNotice({ notice, cause }: Notice, { open }: Tools, words: Translator): unknown {
  return html`<div class="notice">
    <p role="status" part="status" lang=${words.language}>
      ${words.text(notice)} ${cause ? html`<bdi class="hint" lang="en">${cause}</bdi>` : nothing}
    </p>
    ${open && notice !== 'loading' ? openButton(open, words, { primary: true }) : nothing}
  </div>`;
}

function renderTools({ step, practise, download, open }: Tools, words: Translator): unknown {
  return [
    step && [
      button('previous-piece', words.text('previousPiece'), () => step('previous'), {
        icon: ICONS.previousPiece,
      }),
      button('next-piece', words.text('nextPiece'), () => step('next'), { icon: ICONS.nextPiece }),
    ],
    html`<span class="middle"
      >${practise && button('play-from-here', words.text('playFromHere'), practise)}</span
    >`,
    // A double click saves one file.
    download &&
      button('download', words.text('download'), ({ detail }) => detail < 2 && download(), {
        icon: ICONS.download,
      }),
    open && openButton(open, words, { icon: ICONS.open }),
  ];
}

export function renderViewer(viewer: TetrisReplay, speed: number, tools: Tools, words: Translator): unknown {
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
    <div class="bar tools" lang=${words.language} dir="ltr">${renderTools(tools, words)}</div>
    ${tools.loadFailed ? html`<p class="failure" part="status" role="alert" lang=${words.language}>${words.text('loadFailed')}</p>` : nothing}
  `;
}
