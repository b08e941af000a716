import { html, nothing } from 'lit';
import { isHost } from '../../../game/room/view.js';
import type { RoomState } from '../../../rooms/state.js';
import { button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import type { RoomController } from '../controller.js';
import { renderCode } from './invitation.js';
import { renderOwnName, renderProblem, renderTools, type Card } from './pieces.js';
import { renderPlayers } from './players.js';
import { screenOf } from './screen.js';

/** The button for the frame to place. `renderCard` has the card that it opens. */
export function renderRoundMenu({ cards, view, words }: RoomController): unknown {
  if (screenOf(view) !== 'round') return nothing;
  const toggle = () => cards.open({ roundMenu: !cards.hasRoundMenu });
  return button('more', words.text('roomMenu'), toggle, { icon: ICONS.menu });
}

/** The game goes on under it. */
export function roundMenuCard(room: RoomController, state: RoomState): Card {
  const { cards, view, words } = room;
  const content = [
    button('back', words.text('backToGame'), () => cards.back(), { primary: true }),
    renderCode(room, state),
    // One who came late by a link has had no other place to give a name.
    view.state ? nothing : [renderOwnName(room), renderProblem(room)],
    isHost(view) ? html`<div class="scrolls">${renderPlayers(room, state)}</div>` : nothing,
    renderTools(room, state),
  ];
  return { label: words.text('roomMenu'), content };
}
