import { html } from 'lit';
import { withNames } from './names.js';

/** For a `.fitted` text, which shrinks until its longest word fits the card. */
export function fitting(text: string): string {
  return `--_letters:${Math.max(...text.split(' ').map(({ length }) => length))}`;
}

export function title(text: string): unknown {
  return html`<p class="title fitted" part="title" .style=${fitting(text)}>${withNames(text)}</p>`;
}

/** A card over what it interrupts. It goes with `cardStyles`. */
export function card(content: unknown): unknown {
  return html`<div class="menu"><div class="card" part="menu">${content}</div></div>`;
}

/** A card's main button, with a small one beside it. It goes with `coverStyles`. */
export function mainRow(main: unknown, beside: unknown): unknown {
  return html`<div class="main">${main}${beside}</div>`;
}
