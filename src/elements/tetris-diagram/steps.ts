import { html } from 'lit';
import type { Translator } from '../../i18n/translator.js';

const CHEVRONS = { previousPage: 'M15 5l-7 7 7 7', nextPage: 'M9 5l7 7-7 7' };

/** A place among pages, which count from 1. */
export interface Steps {
  readonly page: number;
  readonly count: number;
  go(page: number): void;
}

const goWithin = ({ count, go }: Steps, page: number) => go(Math.max(1, Math.min(count, page)));

/** Turns the page for an arrow key, Home or End, and keeps that key from the host page. */
export function stepByKey(event: KeyboardEvent, steps: Steps): void {
  const { page, count } = steps;
  const wanted = { ArrowLeft: page - 1, ArrowRight: page + 1, Home: 1, End: count }[event.key];
  if (wanted === undefined || count < 2 || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  goWithin(steps, wanted);
}

export function renderSteps(steps: Steps, words: Translator): unknown {
  const { page, count } = steps;
  // Not `disabled`, which would drop the focus at the last page.
  const stepButton = (name: keyof typeof CHEVRONS, to: number) =>
    html`<button
      part="button"
      aria-label=${words.text(name)}
      aria-disabled=${to < 1 || to > count}
      @click=${() => goWithin(steps, to)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${CHEVRONS[name]}></path></svg>
    </button>`;
  return html`<div class="steps" part="steps" dir="ltr">
    ${stepButton('previousPage', page - 1)}
    <input
      type="range"
      min="1"
      max=${count}
      .value=${String(page)}
      .style=${`--_done:${((page - 1) / (count - 1)) * 100}%`}
      aria-label=${words.text('position')}
      aria-valuetext=${words.text('pageOf', { page, count })}
      @input=${({ target }: Event) => steps.go((target as HTMLInputElement).valueAsNumber)}
    />
    <span class="count" aria-hidden="true" .style=${`min-width:${String(count).length * 2 + 1}ch`}
      >${`${page}/${count}`}</span
    >
    ${stepButton('nextPage', page + 1)}
  </div>`;
}
