import { css } from 'lit';

export const buttonStyles = css`
  button,
  input,
  select {
    min-width: 0;
    min-height: var(--_target, 2.43em);
    padding: 0 0.7em;
    border: var(--_px) solid #0000;
    border-radius: var(--tetris-button-radius, calc(var(--_radius) * 0.8));
    color: inherit;
    font: inherit;
  }
  input {
    width: 100%;
    border-color: var(--_muted);
    background: none;
  }
  select {
    padding: 0 6px;
    border-color: var(--_muted);
    background: var(--_panel);
  }
  /* An empty field with dir="auto" would run left to right in any language. */
  :placeholder-shown {
    direction: inherit;
  }
  ::placeholder {
    color: var(--_muted);
    opacity: 1;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: calc(6 * var(--_px));
    background: var(--_button);
    font-weight: 700;
    line-height: 1.1;
    text-wrap: balance;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  button:enabled:hover {
    border-color: var(--_accent);
  }
  button:disabled {
    opacity: 0.45;
    pointer-events: none;
  }
  .primary {
    background: var(--_accent);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
  }
  .square {
    min-width: var(--_target, 2.43em);
    padding: 0;
  }
  kbd {
    min-width: 1.6em;
    padding: 0 calc(4 * var(--_px));
    border-radius: calc(var(--_radius) * 0.4);
    background: var(--_button);
    font: inherit;
    font-size: 0.917em;
    line-height: 1.45;
    text-align: center;
  }
  @media (pointer: coarse) {
    .root {
      --_target: max(44px, 2.43em);
    }
    /* iOS zooms in on a field with smaller text. */
    input {
      font-size: max(16px, 1em);
    }
  }
`;
