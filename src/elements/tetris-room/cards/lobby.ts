import { html, nothing } from 'lit';
import type { RoomState } from '../../../rooms/state.js';
import '../../tetris-controls/register.js';
import { PANEL_PARTS as parts } from '../../ui/parts.js';
import type { RoomController } from '../controller.js';
import { renderInvitation } from './invitation.js';
import { renderNews, renderOwnName, renderProblem, renderStart, renderTools, type Card } from './pieces.js';
import { renderPlayers } from './players.js';
import { renderTerms } from './terms.js';

export function lobbyCard(room: RoomController, state: RoomState): Card {
  const { host, admission, words } = room;
  const keys = html`<tetris-controls
    class="key-help"
    show="keys"
    .service=${host.service}
    exportparts=${parts}
  ></tetris-controls>`;
  const content = html`${renderNews(room, state)}
    <div class="scrolls">
      ${renderInvitation(room, state)}
      <div class="setup">
        ${renderOwnName(room)} ${renderProblem(room)} ${renderTerms(room, state)}
        ${renderPlayers(room, state)}
      </div>
      ${admission.isSpectator ? nothing : keys}
    </div>
    <div class="foot">
      <div class="next">${renderStart(room, state)}</div>
      ${renderTools(room, state)}
    </div>`;
  return { label: `${words.text('roomCode')} ${[...state.code].join(' ')}`, content };
}
