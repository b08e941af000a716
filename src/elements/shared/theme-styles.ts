import { css } from 'lit';

/**
 * Every element's outermost box. All looks are on boxes inside the shadow root, and inherited text styles are
 * reset, so that nothing in the host page's CSS changes them but the `--tetris-*` properties. Sizes are in `em`,
 * so that a layout can scale its panels by `--_font`.
 */
export const themeStyles = css`
  :host {
    display: block;
    min-width: 0;
    min-height: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }
  .root {
    --_background: var(--tetris-background, light-dark(#eef0f7, #12141d));
    --_panel: var(--tetris-panel, light-dark(#fff, #1c1f2d));
    --_text: var(--tetris-text, light-dark(#1a1d2e, #f0f2fb));
    --_muted: var(--tetris-muted, light-dark(#565c7a, #a6acc8));
    --_border: var(--tetris-border, light-dark(#d8dbe9, #2f3349));
    --_button: var(--tetris-button, light-dark(#e5e8f3, #2c3046));
    --_accent: var(--tetris-accent, light-dark(#4f46e5, #9aa2ff));
    --_radius: var(--tetris-radius, 10px);
    color-scheme: light dark;
    color: var(--_text);
    font: 400 var(--_font, 14px) / 1.3 var(--tetris-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    -webkit-tap-highlight-color: transparent;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  :focus-visible {
    outline: 2px solid var(--tetris-focus, var(--_accent));
    outline-offset: 1px;
  }
  .label {
    color: var(--_muted);
    font-size: 0.786em;
    font-weight: 700;
    text-transform: var(--_capitals, uppercase);
  }
  .value {
    font: 700 1.43em/1.15 var(--tetris-number-font, var(--tetris-font, system-ui, sans-serif));
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .figure {
    display: block;
    width: calc(var(--_digits) * 1ch);
    max-width: 100%;
    height: 1lh;
    contain: size layout;
    container-type: size;
    white-space: nowrap;
  }
  /* Smaller by what is missing, with digits taken to be 0.5em wide; but no smaller than digits of 0.72em need. */
  .figure > * {
    font-size: clamp(139cqw / var(--_digits), 1em - 2ch + 200cqw / var(--_digits), 1em);
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .hint {
    color: var(--_muted);
    font-size: 0.86em;
    overflow-wrap: break-word;
  }
`;

/** For an element that fills the box that it is given, and otherwise has `--_width` and a height that fits the screen. */
export const boxStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 100%;
    max-height: 100%;
  }
  /* A dialog has a margin and padding of its own, and WebKit takes 100% of its fitted height to be 0. */
  :host(:state(in-dialog)) {
    --_around: 76px;
    max-height: -webkit-fill-available;
  }
  /* Its own size until the host has one, under any display that the page sets. Chromium needs a stated height for cqh. */
  .box {
    position: relative;
    width: var(--_width);
    min-width: 100%;
    max-width: 100%;
    height: min(var(--_own-height, 640px), 100svh - var(--_around, 16px));
    min-height: 100%;
    max-height: 100%;
    container-type: size;
  }
  /* Out of the flow and contained, so that no change inside lays out anything around it. */
  .content {
    position: absolute;
    inset: 0;
    margin: auto;
    contain: size layout;
  }
`;

export const panelStyles = css`
  .root {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.43em;
    height: 100%;
    max-height: inherit;
    padding: var(--_padding, 10px 12px);
    border-radius: var(--_radius);
    background: var(--tetris-panel, var(--_card, var(--_panel)));
    outline: 1px solid var(--_edge, var(--_border));
    outline-offset: -1px;
  }
`;

export const buttonStyles = css`
  button,
  input {
    min-width: 0;
    min-height: var(--_target, 2.43em);
    padding: 0 0.7em;
    border: 1px solid #0000;
    border-radius: var(--tetris-button-radius, calc(var(--_radius) * 0.8));
    color: inherit;
    font: inherit;
  }
  input {
    width: 100%;
    border-color: var(--_muted);
    background: none;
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
    gap: 6px;
    background: var(--_button);
    font-weight: 700;
    line-height: 1.1;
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
    cursor: default;
  }
  .primary {
    background: var(--_accent);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
  }
  .square {
    min-width: var(--_target, 2.43em);
    padding: 0;
  }
  .icon {
    flex: none;
    width: 1.29em;
    height: 1.29em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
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
