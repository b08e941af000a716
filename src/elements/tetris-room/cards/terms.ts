import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RulesName } from '../../../engine/rules/index.js';
import { isHost } from '../../../game/room/view.js';
import type { RoomState } from '../../../rooms/state.js';
import type { Terms } from '../../../rooms/terms.js';
import { switchButton } from '../../ui/switch.js';
import type { RoomController } from '../controller.js';
import { goalName, termsText } from './texts.js';

const GOALS: Terms['goal'][] = ['versus', 'lines:20', 'lines:40', 'seconds:60', 'seconds:120', 'dig:10'];
const RULES: RulesName[] = ['modern', 'arcade', 'squared', 'scatter'];
const ROUNDS = [1, 2, 3, 5, 7, 10];

/** From the fields and not the room, which may not have heard of the last change yet. */
function termsIn(fields: Element): Terms {
  const chosen = (name: keyof Terms) => fields.querySelector<HTMLSelectElement>(`[name=${name}]`)?.value;
  const goal = chosen('goal') as Terms['goal'];
  const rules = (goal !== 'versus' && (chosen('rules') as RulesName | undefined)) || 'modern';
  return { goal, rules, rounds: Number(chosen('rounds')) };
}

function renderFields(room: RoomController, terms: Terms): unknown {
  const { words, view, admission } = room;
  const change = ({ target }: Event) =>
    room.send({ type: 'terms', terms: termsIn((target as Element).closest('.terms')!) });

  function field<Name extends keyof Terms>(
    name: Name,
    usual: Terms[Name][],
    textOf: (value: Terms[Name]) => string,
  ): unknown {
    const values = [...new Set([...usual, admission.terms[name], terms[name]])];
    if (name === 'rounds') values.sort((one, other) => Number(one) - Number(other));
    const option = (value: Terms[Name]) =>
      html`<option value=${value} .selected=${value === terms[name]}>${textOf(value)}</option>`;
    return html`<label class="field">
      <span class="label" part="label">${words.text(name)}</span>
      <select part="field" name=${name} ?disabled=${view.connection !== 'open'} @change=${change}>
        ${repeat(values, String, option)}
      </select>
    </label>`;
  }

  return html`<div class="terms">
    ${field('goal', GOALS, (goal) => goalName(goal, words))}
    ${terms.goal === 'versus' ? nothing : field('rules', RULES, (rules) => words.text(rules))}
    ${field('rounds', ROUNDS, (rounds) => words.number(rounds))}
  </div>`;
}

/** What the room plays: for the host to choose, and for the others to read. */
export function renderTerms(room: RoomController, { terms, locked }: RoomState): unknown {
  const { view, words } = room;
  if (!isHost(view)) {
    return html`<p class="chosen" part="terms">${termsText(terms, words)}</p>
      ${locked ? html`<p class="hint">${words.text('roomLocked')}</p>` : nothing}`;
  }
  const lock = () => room.send({ type: 'lock', locked: !locked });
  // A choice may be lost with a cut, and must not stay on show.
  return html`${keyed(view.connection, renderFields(room, terms))}
    <div class="buttons">${switchButton(words.text('lockRoom'), locked, lock)}</div>`;
}
