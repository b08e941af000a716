/** What a watcher has in place of a well of their own. */
import { html, nothing } from 'lit';
import { contendersIn } from '../../../game/room/view.js';
import type { RoomController } from '../controller.js';

export function renderCountdown({ view: { countdown }, words }: RoomController): unknown {
  if (!countdown) return nothing;
  return html`<p class="shared-countdown" part="countdown" dir="auto">${words.text(countdown)}</p>`;
}

/** The room's code and the standings, for a large box. */
export function renderSidebar({ view: { room }, words }: RoomController): unknown {
  if (!room?.round) return nothing;
  const contenders = contendersIn(room);
  return html`<div
    class="sidebar"
    part="panel"
    dir=${words.rightToLeft ? 'rtl' : 'ltr'}
    .style=${`--_contenders:${contenders.length}`}
  >
    <p class="sidebar-code">
      <span class="label" part="label">${words.text('roomCode')}</span>
      <span class="value" part="code" translate="no" .textContent=${room.code}></span>
    </p>
    <ol part="standings" aria-label=${words.text('standings')}>
      ${contenders.map(
        ({ place, name, points }) =>
          html`<li part="row">
            <span>${room.results.length ? words.number(place) : ''}</span>
            <bdi translate="no" .textContent=${name}></bdi>
            <b>${words.number(points)}</b>
          </li>`,
      )}
    </ol>
  </div>`;
}
