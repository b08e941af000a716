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
  const label = words.text(TEXTS[type], { name });
  const agree = () => {
    cards.back();
    if (type === 'leave') room.admission.leave();
    else room.send(question);
  };
  const content = [
    html`<p class="question" part="title">${withNames(label)}</p>`,
    button('cancel', words.text('cancel'), () => cards.back(), { primary: true }),
    button('confirm', words.text(type), agree, { disabled: type !== 'leave' && view.connection !== 'open' }),
  ];
  return { label, content };
}
