import { css } from 'lit';
import { fullscreenStyles } from './fullscreen.js';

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
    /* The box sizes its panels, so the page's font size cannot burst it. */
    --tetris-font-size: initial;
    --_fixed-px: 1px;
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
  .frame {
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_background);
    outline: 1px solid var(--_border);
    outline-offset: -1px;
  }
  ${fullscreenStyles}
`;

/** `--_px` is a pixel in type of up to 16 px, which a phone's fields have, and grows with larger type. */
export const panelStyles = css`
  .root {
    --_px: var(--_fixed-px, clamp(1px, 1em - 15px, 1em / 14));
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.43em;
    height: 100%;
    max-height: inherit;
    padding: var(--_padding, calc(10 * var(--_px)) calc(12 * var(--_px)));
    border-radius: var(--_radius);
    background: var(--tetris-panel, var(--_card, var(--_panel)));
    outline: var(--_px) solid var(--_edge, var(--_border));
    outline-offset: calc(-1 * var(--_px));
    font-size: var(--tetris-font-size, var(--_font, 14px));
  }
`;
