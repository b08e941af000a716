import { css } from 'lit';
import { BACKGROUND, TEXT } from './theme.js';

/** An important rule of a shadow root wins over all that the page has set for its place in the flow. */
export const fullscreenStyles = css`
  :host(:state(fullscreen)) {
    position: fixed !important;
    inset: 0 !important;
    box-sizing: border-box !important;
    width: 100% !important;
    min-width: 0 !important;
    max-width: none !important;
    height: 100% !important;
    min-height: 0 !important;
    max-height: none !important;
    margin: 0 !important;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left) !important;
    border: 0 !important;
    border-radius: 0 !important;
    overflow: auto !important;
    overscroll-behavior: contain;
    transform: none !important;
    translate: none !important;
    scale: none !important;
    background: ${BACKGROUND} !important;
    color: ${TEXT} !important;
    align-content: safe center;
  }
  /* The page's own layout keeps the width that it was made for. */
  :host(:state(fullscreen):state(composed)) {
    padding-inline: max(env(safe-area-inset-left), 50% - var(--_page-width) / 2) !important;
  }
  :host(:state(fullscreen):state(theme-auto)) {
    color-scheme: light dark;
  }
  :host(:state(fullscreen):state(theme-light)) {
    color-scheme: light;
  }
  :host(:state(fullscreen):state(theme-dark)) {
    color-scheme: dark;
  }
  /* For a theme whose background is transparent. */
  :host(:state(fullscreen))::backdrop {
    background: Canvas;
  }
  :host(:state(fullscreen)) .frame {
    background: none;
    outline: 0;
  }
`;
