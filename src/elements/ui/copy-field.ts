import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';

function selectOnShow(field?: Element): void {
  if (!(field instanceof HTMLInputElement)) return;
  // It is in the page, and has its value, once the render is over.
  queueMicrotask(() => {
    field.focus({ preventScroll: true });
    field.select();
  });
}

/** Text that the clipboard refused, selected for the player to copy. */
export function copyField(text: string, label: string): unknown {
  return html`<input
    part="field"
    readonly
    dir="ltr"
    aria-label=${label}
    .value=${text}
    ${ref(selectOnShow)}
  />`;
}
