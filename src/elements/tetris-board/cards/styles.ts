import { css } from 'lit';

/** The game-over card, and the name fields. */
export const resultStyles = css`
  .over .menu {
    background: var(--tetris-overlay, color-mix(in srgb, var(--_well) 55%, #0000)) padding-box;
  }
  .over .ghost {
    visibility: hidden;
  }
  .over .title {
    --_size: 1.15em;
    margin-bottom: 0;
    color: var(--_muted);
  }
  .card .value {
    --_size: min(3.4em, 12cqh);
    line-height: 1.1;
  }
  /* "New best!" and the first rank share a line. */
  .best,
  .outcome,
  .outcome p:first-child {
    display: inline;
  }
  .best {
    font-size: min(1.25em, 5cqh, 10cqw);
    font-weight: 700;
    white-space: nowrap;
    margin-inline: 0.2em;
    color: light-dark(#946200, #ffd23f);
  }
  .card .rank {
    white-space: nowrap;
    color: var(--_accent);
  }
  .outcome p:first-child .rank {
    font-size: min(1.39em, 5cqh, 10cqw);
  }
  .outcome p:first-child .rank::after,
  .best + .outcome p:first-child:not(:has(.rank))::before {
    content: '';
    display: block;
  }
  [part='result'] {
    margin-bottom: min(0.3em, 0.5cqh);
    line-height: 1.2;
  }
  @media (prefers-reduced-motion: no-preference) {
    .card .value {
      animation: land 0.4s ease-out;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -0.4em;
    }
  }
  .tools [part~='ok-button'] {
    flex-grow: 6;
    padding: 0;
    background: var(--_button);
    color: inherit;
  }
  .naming {
    display: flex;
    gap: 0.5em;
  }
  .card .naming > * {
    min-height: clamp(24px, 12cqh, var(--_side));
  }
  .naming:not(.typed, :focus-within) button {
    display: none;
  }
  .naming input {
    flex: 1;
    text-align: center;
    outline-offset: -1px;
  }
  .refusal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    margin: 0.6em 0 0.3em;
  }
  .refusal .hint {
    grid-area: 1 / 1;
    color: var(--_text);
  }
  .refusal .rank::after {
    content: ' ·';
    font-weight: normal;
  }
  .challenge {
    margin-block: min(0.3em, 0.5cqh);
    line-height: 1.2;
  }
  .challenge b {
    color: var(--_accent);
  }
  .challenge bdi {
    overflow-wrap: anywhere;
  }
  .share {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .unseen {
    visibility: hidden;
  }
  ::placeholder {
    font-size: min(1em, 9cqw);
  }
  /* The rival's own panel has the figure too. */
  @container (max-height: 400px) {
    .challenge .target {
      display: none;
    }
    /* Share is one more row, and the last must still fit. */
    .card:has(.share) :is(button, input) {
      --_side: max(24px, 10.5cqh);
    }
  }
  /* Enter saves the name too, as does leaving the card. */
  @container (max-width: 120px) {
    .naming button {
      display: none;
    }
  }
`;
