import { css } from 'lit';
import { sideLayoutStyles } from './layout-styles.js';

/** `--_own` is the player's colour. */
export const sideStyles = css`
  ${sideLayoutStyles}
  .stat {
    display: grid;
    justify-items: center;
    align-content: end;
  }
  .meter {
    position: relative;
    width: calc(var(--_step) * 0.5);
    margin: 0 2px 0 auto;
    overflow: clip;
    border-radius: 3px;
    background: color-mix(in srgb, var(--_button) 60%, #0000);
    color: light-dark(#d97706, #fbbf24);
    contain: strict;
    forced-color-adjust: none;
  }
  .danger {
    color: light-dark(#dc2626, #ff5a67);
  }
  /* A notch for each row, level with the rows that will rise. */
  .meter i {
    position: absolute;
    inset: 100% 0 auto;
    height: 100%;
    background: linear-gradient(currentColor 88%, #0000 0) 0 0 / 100% var(--_step);
    translate: 0 calc(var(--_step) * -1 * min(var(--_incoming), var(--_rows)));
    transition: translate 0.15s ease-out;
  }
  .lost tetris-board {
    filter: grayscale(1);
    opacity: 0.6;
    transition: 0.5s;
  }
  .verdict,
  .attack {
    z-index: 1;
    place-self: center;
    /* A small well is narrower than a word. */
    max-width: max(100%, 7em);
    font-weight: 700;
    pointer-events: none;
  }
  .verdict {
    padding: 0.4em 0.7em;
    border-radius: var(--_radius);
    background: var(--_own);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
    font-size: max(12px, var(--_step));
    text-align: center;
    overflow-wrap: break-word;
    animation: pop 0.3s ease-out;
  }
  /* An attack flies from the well towards the opponent's. */
  .attack {
    --_flight: calc(var(--_unit) * 6);
    color: var(--_own);
    font-size: calc(var(--_unit) * 1.6);
    opacity: 0;
    animation: fly 0.8s ease-in;
  }
  @keyframes pop {
    from {
      scale: 1.8;
      opacity: 0;
    }
  }
  @keyframes fly {
    0%,
    45% {
      translate: 0;
      opacity: 1;
    }
    to {
      translate: var(--_flight);
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .frame * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
