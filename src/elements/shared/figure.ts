import { html } from 'lit';

/** A number that changes during play. Its box is sized from its digits, so a new value lays out nothing around it. */
export function figure(text: string): unknown {
  const digits = text.replace(/\P{N}/gu, '').length;
  // As a property: a strict content security policy blocks the `style` attribute.
  return html`<span class="figure" .style=${`width:${(text.length + digits) / 2}ch`}>${text}</span>`;
}
