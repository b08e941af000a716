import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ref } from 'lit/directives/ref.js';
import { renderTouchPad } from '../ui/side/side.js';
import { renderCard } from './cards/card.js';
import { renderNotice } from './cards/notice.js';
import { renderRoundMenu } from './cards/round-menu.js';
import type { RoomController } from './controller.js';
import { renderHead } from './play/head.js';
import { toggleMenuAtEscape } from './play/keys.js';
import { othersIn } from './play/others.js';
import { renderOwnSide } from './play/own-side.js';
import { renderSmallWells } from './play/small-wells.js';
import { renderCountdown, renderSidebar } from './play/watching.js';

/** A header over the wells, and the cards over both. The styles arrange them to suit the box. */
export function renderFrame(room: RoomController): unknown {
  const { view, words, play, host } = room;
  const { rows, headroom } = host.service.settings;
  const watches = view.room?.round ? !view.state : room.admission.isSpectator;
  const hasPad = play.touch && !!view.state && !play.looksOn;
  const others = othersIn(view);
  // The wells and the thumbs' buttons keep their sides in every language.
  return html`<div
    class="content frame ${classMap({ watches, touch: hasPad, 'looks-on': play.looksOn })}"
    part="frame"
    .style=${`--_rows:${rows + headroom};--_others:${others.length}`}
    lang=${words.language}
    dir=${words.rightToLeft ? 'rtl' : 'ltr'}
    @keydown=${(event: KeyboardEvent) => toggleMenuAtEscape(room, event)}
  >
    <div class="head">
      ${renderHead(room)}
      <div class="head-button">${renderRoundMenu(room)}</div>
      <div class="head-notice">${renderNotice(room)}</div>
    </div>
    <div class="wells" dir="ltr">
      ${watches ? renderCountdown(room) : renderOwnSide(room)}
      <div class="others" ${ref(play.measure)}>${renderSmallWells(room, others, watches)}</div>
      ${watches ? renderSidebar(room) : nothing}
    </div>
    ${hasPad ? renderTouchPad(host.service) : nothing} ${renderCard(room)}
  </div>`;
}
