import { html, nothing } from 'lit';
import type { Outcome } from '../../game/score-outcome.js';
import type { Placing } from '../../game/score-placing.js';
import type { Translator } from '../../i18n/translator.js';
import { HELD_TEXTS } from './row.js';
import { periodText } from './texts.js';

function placingText({ rank, shared, period, entry, refusal }: Placing, words: Translator): unknown {
  if (refusal) return html`${words.text('refused')} <bdi lang="en">${refusal.message}</bdi>`;
  const table = [words.text(shared ? 'sharedTable' : 'thisDevice'), periodText(period, words)];
  const status = words.text(entry.held ? HELD_TEXTS[entry.held] : 'saved');
  return html`${rank && html`<b class="rank" part="rank">${words.text('rank', { rank })}</b>`}
  ${[...table, status].filter(Boolean).join(' · ')}`;
}

/** For the game-over card: a line for each store, with the result's rank there and whether it is saved. */
export function renderOutcome({ placings }: Outcome, words: Translator): unknown {
  if (!placings.length) return nothing;
  return html`<div class="outcome" part="status" role="status">
    ${placings.map((placing) => html`<p class="hint">${placingText(placing, words)}</p>`)}
  </div>`;
}
