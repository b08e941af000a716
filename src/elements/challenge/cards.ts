import { html, nothing } from 'lit';
import type { Result } from '../../game/view.js';
import { isolated, type Translator } from '../../i18n/translator.js';
import { verdictOf, type Rival } from '../../page/challenge/rival.js';
import type { Rivalry } from '../../page/challenge/rivals.js';
import { button } from '../ui/buttons.js';
import { withNames } from '../ui/names.js';
import { figureOf, nameOf } from './texts.js';

function targetOf(rival: Rival, words: Translator): string {
  const { label, value } = figureOf(rival, rival.figures, words);
  return `${label}\u00a0${value}`;
}

const sendersWord = ({ played }: Rival, words: Translator) =>
  played ? nothing : html`<p class="hint">${words.text('sendersWord')}</p>`;

/** For the start card: who challenges and what there is to beat, or why the game is an ordinary one. */
export function renderInvitation({ rival, fault }: Rivalry, words: Translator): unknown {
  if (fault) {
    return html`<p class="challenge hint" part="status" role="alert">
      ${words.text(fault.isOfLink ? 'badLink' : 'badRival')}
    </p>`;
  }
  if (!rival) return nothing;
  const { name } = rival;
  return html`<div class="challenge" part="status" role="status">
    <b>${withNames(words.text(name ? 'challengedBy' : 'challenged', { name }))}</b>
    <p class="hint">${words.text('toBeat', { figure: targetOf(rival, words) })}</p>
    ${sendersWord(rival, words)}
  </div>`;
}

/** For the start card: the way from a link's game to the player's own. */
export function renderOwnGame({ decline }: Rivalry, board: HTMLElement, words: Translator): unknown {
  if (!decline) return nothing;
  const leave = () => {
    // The button is about to go, and would take the focus with it.
    board.focus({ preventScroll: true });
    decline();
  };
  return html`<div class="tools">${button('own-game', words.text('ownGame'), leave)}</div>`;
}

export function verdictText(rival: Rival, result: Result, words: Translator): string {
  const key = ({ won: 'youWin', lost: 'wins', draw: 'draw' } as const)[verdictOf(result, rival)];
  return words.text(key, { name: nameOf(rival, words) });
}

/** For the result card: who won, and against what. */
export function renderVerdict(rival: Rival, result: Result, ranks: boolean, words: Translator): unknown {
  return html`<div class="challenge" part="status">
    <b>${withNames(verdictText(rival, result, words))}</b>
    <p class="hint target">${withNames(`${isolated(nameOf(rival, words))} · ${targetOf(rival, words)}`)}</p>
    ${sendersWord(rival, words)} ${ranks ? nothing : html`<p class="hint">${words.text('unranked')}</p>`}
  </div>`;
}
