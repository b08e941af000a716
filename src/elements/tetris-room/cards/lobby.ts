import { html, nothing } from 'lit';
import { isHost } from '../../../game/room/view.js';
import type { RoomState } from '../../../rooms/state.js';
import '../../tetris-controls/register.js';
import { PANEL_PARTS as parts } from '../../ui/parts.js';
import type { RoomController } from '../controller.js';
import { renderInvitation } from './invitation.js';
import { renderNews, renderOwnName, renderProblem, renderStart, renderTools, type Card } from './pieces.js';
import { renderPlayers } from './players.js';
import { renderTerms } from './terms.js';

export function lobbyCard(room: RoomController, state: RoomState): Card {
  const { host, admission, view, words } = room;
  const keys = html`<tetris-controls
    class="key-help"
    show="keys"
    .service=${host.service}
    exportparts=${parts}
  ></tetris-controls>`;
  const [terms, players] = [renderTerms(room, state), renderPlayers(room, state)];
  // The host's fields would push the players out of a phone's view.
  const setup = isHost(view) ? [players, terms] : [terms, players];
  const content = html`${renderNews(room, state)}
    <div class="scrolls">
      ${renderInvitation(room, state)}
      <div class="setup">${renderOwnName(room)} ${renderProblem(room)} ${setup}</div>
      ${admission.isSpectator ? nothing : keys}
    </div>
    <div class="foot">
      <div class="next">${renderStart(room, state)}</div>
      ${renderTools(room, state)}
    </div>`;
  return { label: `${words.text('roomCode')} ${[...state.code].join(' ')}`, content };
}
