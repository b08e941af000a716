import { css } from 'lit';
import { buttonStyles } from '../elements/styles/buttons.js';
import { themeStyles } from '../elements/styles/theme.js';

const styles = css`
  :host {
    --_target: 44px;
    --_font: 16px;
    --_danger: light-dark(#b3261e, #ffa39c);
  }
  /* A name can be one long word, or have marks that stack far above its line. */
  p,
  h2 {
    overflow: clip;
    overflow-wrap: anywhere;
  }
  /* Inline, a name with U+2069 would end its own isolation, and could reverse the figures after it. */
  bdi {
    display: inline-block;
    max-width: 100%;
    vertical-align: top;
  }
  [tabindex='-1']:not(li) {
    outline: none;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    font-size: 14px;
    font-weight: 600;
  }
  input,
  select {
    background: var(--_panel);
    font-size: 16px;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  button {
    font-size: 15px;
  }
  [aria-disabled='true'] {
    opacity: 0.6;
    cursor: default;
  }
  .danger {
    background: var(--_danger);
  }
  .error {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 8px 12px;
    border: 1px solid var(--_danger);
    border-radius: var(--_radius);
  }
  .error p {
    color: var(--_danger);
  }
  .error button {
    flex: none;
  }
  .empty {
    padding: 32px 0;
    color: var(--_muted);
    text-align: center;
  }
`;

export const commonStyles = [themeStyles, buttonStyles, styles];
