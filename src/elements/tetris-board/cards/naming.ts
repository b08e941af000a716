import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { asTyped } from '../../../game/view.js';
import type { ScoreEntry } from '../../../scores/model/entry.js';
import { button } from '../../ui/buttons.js';
import { nameField } from '../../ui/name-field.js';
import type { CardContext } from './card.js';

/**
 * A result's own name field. The game keeps what is typed, and saves it however the card is left. It never takes
 * the focus, since keys meant for play would become a name.
 */
export function renderNaming(
  { board, view, source, words }: CardContext,
  entry: ScoreEntry,
  isOfUse = true,
): unknown {
  const shown = asTyped(entry, view.draft);
  const typed = shown === view.draft;
  const label = words.text(view.phase === 'over' ? 'askName' : 'otherName');
  const leave = () => source.send({ type: 'saveName' });
  const save = () => {
    leave();
    // In the menu, a second Enter on the board would start a game.
    if (view.phase === 'over') board.focus({ preventScroll: true });
  };
  const type = (name: string) => source.send({ type: 'typeName', entry, name });
  // Not a form, which a sandboxed frame may forbid. A field of no use keeps its room, so that no button moves.
  return html`<div class="naming ${classMap({ typed, unseen: !isOfUse && !typed })}">
    ${nameField({ name: shown.name, label, placeholder: words.text('askName'), type, enter: save, leave })}
    ${button('save', words.text('save'), save)}
  </div>`;
}
