import { css } from 'lit';

export const BACKGROUND = css`var(--tetris-background, light-dark(#eef0f7, #12141d))`;
export const TEXT = css`var(--tetris-text, light-dark(#1a1d2e, #f0f2fb))`;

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
    --_background: ${BACKGROUND};
    --_panel: var(--tetris-panel, light-dark(#fff, #1c1f2d));
    --_text: ${TEXT};
    --_muted: var(--tetris-muted, light-dark(#565c7a, #a6acc8));
    --_border: var(--tetris-border, light-dark(#d8dbe9, #2f3349));
    --_button: var(--tetris-button, light-dark(#e5e8f3, #2c3046));
    --_accent: var(--tetris-accent, light-dark(#4f46e5, #9aa2ff));
    --_px: 1px;
    --_radius: var(--tetris-radius, calc(10 * var(--_px)));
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
  .root.page {
    color-scheme: inherit;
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
