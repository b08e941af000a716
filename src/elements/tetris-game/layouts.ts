import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Translator } from '../../i18n/translator.js';
import type { Hidable } from '../../settings/settings.js';
import { BOXLESS_PARTS, PANEL_PARTS as parts } from '../ui/parts.js';
import { extraPanels } from './extras.js';
import type { GameModel } from './model.js';
import { renderMore, renderMoreButton } from './more.js';

const BOARD_SLOTS = ['menu', 'paused', 'over', 'menu-screen', 'paused-screen', 'over-screen', 'overlay'];

/** What opens and closes "Scores and options". */
export interface MoreActions {
  open(): void;
  close(): void;
}

/** A slot that is passed on counts as content even when empty, so it is passed on only while it has some. */
function passOn({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  slot.slot = slot.assignedElements().length ? slot.name : 'unused';
}

const hasAny = (...panels: unknown[]) => panels.some((panel) => panel !== nothing);

/** The frame and its panels. The styles arrange them to suit the box. */
export function renderLayout(model: GameModel, words: Translator, more: MoreActions): unknown {
  const { box, isMoreOpen, rival } = model;
  const { settings, isOver } = model.view;
  const touch = model.isTouchScreen && !settings.selfPlay;
  const extras = box.everRoomy && !isMoreOpen;
  const { layout, actions, previews, goal, hide } = settings;
  const full = layout === 'full';
  const timed = goal !== 'endless';
  const shows = (name: Hidable) => layout !== 'board' && !hide.includes(name);
  const preview = (name: 'hold' | 'next', wanted: unknown) =>
    wanted && shows(name)
      ? html`<tetris-preview class=${name} part=${name} show=${name} exportparts=${parts}></tetris-preview>`
      : nothing;

  const hold = preview('hold', actions.includes('hold'));
  const next = preview('next', previews);
  const stats = shows('stats')
    ? html`<tetris-stats
        part="stats"
        show=${settings.practice ? 'score lines level kpp finesse' : full ? nothing : 'score lines level'}
        exportparts=${parts}
      ></tetris-stats>`
    : nothing;
  const clock =
    shows('clock') && (full || timed)
      ? html`<tetris-clock part="clock" exportparts=${parts}></tetris-clock>`
      : nothing;
  // The result's card has the one way out.
  const { scoreboard, messages, controls } = extraPanels(settings, !isOver);

  const hasExtras = hasAny(scoreboard, messages, controls);
  const hasMore = !box.isRoomy && hasExtras;
  const first = hasAny(hold, stats, clock, scoreboard, messages);
  const second = hasAny(next, controls);
  const sided = first || second;
  const classes = {
    touch,
    timed,
    sided,
    rivalled: !!rival,
    two: full && first && second,
    'has-extras': hasExtras,
  };
  return html`<div class="content frame ${classMap(classes)}" part="frame">
    <tetris-board part="board" exportparts=${BOXLESS_PARTS}>
      ${BOARD_SLOTS.map((name) => html`<slot name=${name} slot="unused" @slotchange=${passOn}></slot>`)}
    </tetris-board>
    <div class="sides" ?hidden=${!sided}>
      <div class="side first">
        <div class="column">${hold}${stats}${clock}</div>
        <div class="column">${extras ? [scoreboard, messages] : nothing}</div>
      </div>
      <div class="side second">
        <div class="column">${next}</div>
        <div class="column">
          ${extras ? controls : nothing}${hasMore ? renderMoreButton(settings, words, more.open) : nothing}
        </div>
      </div>
    </div>
    ${rival}
    ${touch ? html`<tetris-controls class="pad" show="touch" exportparts=${BOXLESS_PARTS}></tetris-controls>` : nothing}
    ${isMoreOpen ? renderMore(settings, words, more.close) : nothing}
  </div>`;
}
