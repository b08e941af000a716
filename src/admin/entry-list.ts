import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { BanRequest, EntriesPage, RankedEntry } from '../scores/model/moderation.js';
import { TABLE_SIZE } from '../scores/model/ranking.js';
import type { Search } from './api.js';
import { playerOf } from './questions.js';
import { countText, dateText, figuresText, nameText, numberText } from './texts.js';
import { renderName, resultText, verbatim } from './texts.js';

/** How many entries the server gives at a time. */
export const PAGE_SIZE = TABLE_SIZE;

export interface ListActions {
  watch(entry: RankedEntry): void;
  ban(entry: RankedEntry, player: BanRequest): void;
  remove(entry: RankedEntry): void;
  turnTo(offset: number): void;
}

export function summaryText({ entries, total }: EntriesPage, { name, period, offset }: Search): string {
  if (!total && name) return 'No player matches this search.';
  if (!total) return `No scores in this ${period === 'all' ? 'table' : 'period'}.`;
  const all = countText(total, 'score');
  if (entries.length === total) return all;
  return `${numberText(offset + 1)}–${numberText(offset + entries.length)} of ${all}`;
}

function renderRow(entry: RankedEntry, actions: ListActions): unknown {
  const player = playerOf(entry);
  const action = (verb: string, click: () => void) =>
    html`<button
      class=${verb.toLowerCase()}
      aria-label="${verb} rank ${entry.rank}, ${nameText(entry.name)}"
      @click=${click}
    >
      ${verb}
    </button>`;
  return html`<li tabindex="-1">
    <div class="facts">
      <p class="title">
        <span class="rank">${numberText(entry.rank)}</span>
        <b class="name">${renderName(entry.name)}</b>
        <b class="result">${resultText(entry)}</b>
      </p>
      ${entry.identity === null ? nothing : html`<p class="hint">Account ${verbatim(entry.identity)}</p>`}
      <p class="hint details"><span>${figuresText(entry)}</span> <span>${dateText(entry.date)}</span></p>
    </div>
    <div class="actions">
      ${action('Watch', () => actions.watch(entry))}
      ${player && action('Ban', () => actions.ban(entry, player))}
      ${action('Delete', () => actions.remove(entry))}
    </div>
  </li>`;
}

export function renderEntries(
  { entries, total }: EntriesPage,
  offset: number,
  actions: ListActions,
): unknown {
  if (!entries.length) return nothing;
  const turn = (label: string, to: number) =>
    html`<button ?disabled=${to < 0 || to >= total} @click=${() => actions.turnTo(to)}>${label}</button>`;
  const pages = html`<nav aria-label="Pages">
    ${turn('Previous', offset - PAGE_SIZE)} ${turn('Next', offset + PAGE_SIZE)}
  </nav>`;
  // Keyed, so that a button under the finger or the focus never comes to mean another entry.
  const rows = repeat(
    entries,
    ({ id }) => id,
    (entry) => renderRow(entry, actions),
  );
  return html`<ul aria-label="Scores">
      ${rows}
    </ul>
    ${total > PAGE_SIZE ? pages : nothing}`;
}
