import { generate } from 'lean-qr/nano';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { RoomState } from '../../../rooms/state.js';
import { shareButton } from '../../ui/share-button.js';
import type { RoomController } from '../controller.js';

/** The light margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

function qrPicture(link: string, label: string): unknown {
  let modules;
  try {
    modules = generate(link);
  } catch {
    // The link is too long for one.
    return nothing;
  }
  let path = '';
  for (let y = 0; y < modules.size; y++)
    for (let x = 0; x < modules.size; x++)
      if (modules.get(x, y)) path += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
  const side = modules.size + 2 * QUIET_ZONE;
  return html`<svg class="qr" part="qr" viewBox="0 0 ${side} ${side}" role="img" aria-label=${label}>
    <path d=${path}></path>
  </svg>`;
}

export function renderCode({ words }: RoomController, { code }: RoomState): unknown {
  return html`<p class="room-code">
    <span class="label" part="label">${words.text('roomCode')}</span>
    <b class="value" part="code" translate="no" dir="ltr" .textContent=${code}></b>
  </p>`;
}

/** Every way into the room: its picture, code, address and link. */
export function renderInvitation(room: RoomController, state: RoomState): unknown {
  const { admission, cards, words } = room;
  const { link } = admission;
  const label = words.text('scanToJoin');
  // Without the code, which would be a wrong one if it were cut.
  const { host, pathname, hash } = new URL(link);
  const address = host + pathname.replace(/\/$/, '');
  // A big screen's address alone would give no seat.
  const shown = admission.isSpectator ? `${address}\n${hash}` : address;
  return html`<div class="invitation">
    ${guard([link, label], () => qrPicture(link, label))}
    <div class="ways">
      ${renderCode(room, state)}
      <p class="address" part="address" translate="no" dir="ltr" .textContent=${shown}></p>
      ${cards.sharing && shareButton(cards.sharing, words.text('invite'), words)}
    </div>
  </div>`;
}
