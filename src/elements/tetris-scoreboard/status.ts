import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Listing } from '../../scores/model/table.js';
import { button } from '../ui/buttons.js';
import { quoted, refusalText } from '../ui/result-texts.js';

/** Why the table is empty or not current, with the cause. */
export function renderStatus(table: Listing, words: Translator, retry: () => void): unknown {
  const { status, message, cause, entries, wasAnswered } = table;
  const known = ['loading', 'unsaved', 'offline', 'refused'].includes(status);
  if (!known && entries.length) return nothing;
  const key = known && status !== 'ready' ? status : 'noScores';
  const text = words.text(wasAnswered ? 'listFailed' : key);
  return html`<p class="hint">${refusalText(table, words) ?? html`${text} ${quoted(message)}`}</p>
    ${status === 'offline' && !cause ? button('retry', words.text('retry'), retry) : nothing}`;
}

/** That the table is not current, in a few words. */
export function renderOutage({ wasAnswered, message }: Listing, words: Translator): unknown {
  return html`<p class="hint" title=${message ?? nothing}>
    ${words.text(wasAnswered ? 'listFailed' : 'offline')}
  </p>`;
}
