import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { keepFromPage } from '../../../input/keyboard.js';
import { card } from '../../ui/card.js';
import type { RoomController } from '../controller.js';
import { lobbyCard } from './lobby.js';
import { joiningCard, menuCard } from './menu.js';
import type { Card } from './pieces.js';
import { questionCard } from './question.js';
import { breakCard, finalCard } from './results.js';
import { roundMenuCard } from './round-menu.js';
import { screenOf, type Screen } from './screen.js';

function cardOf(room: RoomController, screen: Screen): Card | undefined {
  const state = room.view.room;
  if (!state) return screen === 'joining' ? joiningCard(room) : menuCard(room);
  if (screen === 'round') return room.cards.hasRoundMenu ? roundMenuCard(room, state) : undefined;
  return (screen === 'lobby' ? lobbyCard : screen === 'break' ? breakCard : finalCard)(room, state);
}

/** Each card has elements of its own, so that a second press cannot land on the same button with another meaning. */
function cover(room: RoomController, name: Screen | 'question', { label, content }: Card): unknown {
  const { cards, words, admission } = room;
  const isOpened = name === 'question' || name === 'round';
  const classes = {
    [`in-${name}`]: true,
    'after-play': cards.followsRound && !isOpened && !!room.view.room,
    'big-screen': admission.isSpectator,
  };
  const escape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !isOpened) return;
    keepFromPage(event);
    cards.back();
  };
  return keyed(
    name,
    html`<div
      class="cover ${classMap(classes)}"
      role=${isOpened ? 'dialog' : 'group'}
      aria-label=${label}
      dir=${words.rightToLeft ? 'rtl' : 'ltr'}
      tabindex="-1"
      ?inert=${name !== 'question' && !!cards.question}
      @keydown=${escape}
    >
      ${card(content)}
    </div>`,
  );
}

/** The card over the frame, if there is one. A question comes first, since a pad works the first card. */
export function renderCard(room: RoomController): unknown {
  const { question } = room.cards;
  const screen = screenOf(room.view);
  const main = cardOf(room, screen);
  return html`${question ? cover(room, 'question', questionCard(room, question)) : nothing}
  ${main ? cover(room, screen, main) : nothing}`;
}
