import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { goalOf } from '../../scores/model/category.js';
import { cleanName } from '../../scores/model/entry.js';
import type { ListedEntry } from '../../scores/model/table.js';
import { figure } from '../ui/figure.js';
import { HELD_TEXTS } from '../ui/result-texts.js';

export interface Row {
  readonly entry: ListedEntry;
  /** Unknown for a result that has not arrived, or that the store does not keep. */
  readonly rank?: number | null;
  readonly part: string;
  /** The running game, or the one that was just played. */
  readonly isCurrent: boolean;
  /** It has just arrived. */
  readonly isNew: boolean;
  /** Opens its replay, if it has one. */
  readonly watch?: () => void;
}

export function renderRow({ entry, rank, part, isCurrent, isNew, watch }: Row, words: Translator): unknown {
  const given = String(entry.name ?? '');
  const hasName = !!cleanName(given);
  const name = hasName ? given : words.text('noName');
  const note = entry.live ? 'rowLive' : entry.held && HELD_TEXTS[entry.held];
  const result = goalOf(entry.category).racesTo ? words.time(entry.timeMs, true) : words.number(entry.score);
  const cells = html`<span class="rank">${rank ? words.number(rank) : '–'}</span>
    <bdi class="name" translate=${hasName ? 'no' : nothing}>${name}</bdi>
    <b>${figure(result)}</b>
    ${note && html`<span class=${entry.live ? 'spoken' : 'note'}>${words.text(note)}</span>`}
    ${isNew ? html`<span class="spoken">${words.text('rowNew')}</span>` : nothing}`;
  return html`<li aria-current=${isCurrent ? 'true' : nothing}>
    ${
      watch
        ? html`<button class="row" part=${part} title=${words.text('watchGame', { name })} @click=${watch}>
            ${cells}
          </button>`
        : html`<div class="row" part=${part}>${cells}</div>`
    }
  </li>`;
}
