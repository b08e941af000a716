import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { isHost } from '../../../game/room/view.js';
import { isConnected, playersIn, type Member, type RoomState } from '../../../rooms/state.js';
import { button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import type { RoomController } from '../controller.js';

/** A big screen shows more than this many in smaller type. */
export const CROWD = 10;

function renderPlayer({ view, words, cards }: RoomController, player: Member): unknown {
  const { id, name } = player;
  const isOwn = id === view.you;
  const away = !isConnected(player);
  const marks = [isOwn && 'you', id === view.room?.host && 'host', away && 'away'] as const;
  const remove = (press: MouseEvent) => cards.ask({ type: 'remove', id }, press);
  return html`<li class=${classMap({ away })} part="player">
    <bdi translate="no" .textContent=${name}></bdi>
    ${marks.map((mark) => (mark ? html`<span class="mark">${words.text(mark)}</span> ` : nothing))}
    ${isHost(view) && !isOwn ? button('remove', words.text('removePlayer', { name }), remove, { icon: ICONS.close }) : nothing}
  </li>`;
}

export function renderPlayers(room: RoomController, state: RoomState): unknown {
  const { words } = room;
  const players = playersIn(state);
  const watching = state.members.filter((member) => member.spectator && isConnected(member)).length;
  const heading = [
    words.text('playerCount', { count: players.length }),
    ...(watching ? [words.text('watcherCount', { count: watching })] : []),
  ];
  return html`<div class="people ${classMap({ crowd: players.length > CROWD })}">
    <p class="label" part="label">${heading.join(' · ')}</p>
    <ul part="players">
      ${repeat(
        players,
        ({ id }) => id,
        (player) => renderPlayer(room, player),
      )}
    </ul>
  </div>`;
}
