import { css, html, type TemplateResult } from 'lit';

export function switchButton(label: string, isOn: boolean, turn: () => void): TemplateResult {
  return html`<button role="switch" part="switch" aria-checked=${isOn} @click=${turn}>
    ${label}<span class="track"></span>
  </button>`;
}

export const switchStyles = css`
  .buttons [role='switch'] {
    flex-basis: 7em;
    justify-content: space-between;
    min-height: max(26 * var(--_px), var(--_target, 0px));
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    word-break: normal;
  }
  .track {
    display: flex;
    flex: none;
    width: 2.3em;
    padding: calc(2 * var(--_px));
    border: var(--_px) solid;
    border-radius: var(--_radius);
    color: var(--_muted);
  }
  .track::after {
    content: '';
    border: 0.46em solid;
    border-radius: inherit;
  }
  [aria-checked='true'] .track {
    justify-content: end;
    color: var(--_accent);
  }
`;
