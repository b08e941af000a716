import { html } from 'lit';
import { button } from '../../ui/buttons.js';
import { withNames } from '../../ui/names.js';
import type { RoomController } from '../controller.js';
import type { Question } from './controller.js';
import type { Card } from './pieces.js';

const TEXTS = { leave: 'askLeave', abort: 'askAbort', remove: 'askRemove' } as const;

/** It names the player, so a list that has shifted under the finger removes nobody. */
export function questionCard(room: RoomController, question: Question): Card {
  const { view, words, cards } = room;
  const { type } = question;
  const name = view.room?.members.find(({ id }) => type === 'remove' && id === question.id)?.name ?? '';
  const isBetweenMatches = type === 'leave' && view.room?.phase !== 'playing';
  const label = words.text(isBetweenMatches ? 'askLeaveRoom' : TEXTS[type], { name });
  const agree = () => {
    cards.back();
    if (type === 'leave') room.admission.leave();
    else room.send(question);
  };
  const answers = [
    button('cancel', words.text('cancel'), () => cards.back(), { primary: true }),
    button('confirm', words.text(type), agree, { disabled: type !== 'leave' && view.connection !== 'open' }),
  ];
  // Cancel takes the side of the finger that asked, so more taps on that spot agree to nothing.
  const content = html`<p class="question" part="title">${withNames(label)}</p>
    <div class="answers" dir=${cards.askedFrom === 'left' ? 'ltr' : 'rtl'}>${answers}</div>`;
  return { label, content };
}
