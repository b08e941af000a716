import { html } from 'lit';

/**
 * A number that changes during play. Its box is sized from its digits, so a new value lays out nothing around it,
 * and it shrinks where that box does not fit.
 */
export function figure(text: string): unknown {
  const digits = text.replace(/\P{N}/gu, '').length;
  // As a property: a strict content security policy blocks the `style` attribute.
  const style = `--_digits:${digits + (text.length - digits) * 0.6}`;
  return html`<span class="figure" .style=${style}><span>${text}</span></span>`;
}
