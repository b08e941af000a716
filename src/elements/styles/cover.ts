import { css } from 'lit';

/** For a card over a whole frame of wells. It goes after `cardStyles`. */
export const coverStyles = css`
  .cover {
    position: absolute;
    z-index: 2;
    inset: 0;
    border-radius: inherit;
    background: var(--tetris-overlay, color-mix(in srgb, var(--_background) 45%, #0000));
  }
  /* The last wells get a moment before the result covers them. */
  .after-play {
    animation: reveal 0.3s 0.6s backwards;
  }
  .card {
    display: flex;
    flex-direction: column;
    align-self: center;
    max-height: 100%;
    overflow: auto;
    scrollbar-width: thin;
  }
  .card > * {
    flex: none;
  }
  .main {
    display: flex;
    gap: 0.3em;
  }
  .main .primary {
    flex: 1;
  }
  .main .square {
    background: none;
    color: var(--_muted);
  }
  .title {
    overflow-wrap: anywhere;
  }
  .title bdi {
    display: inline-block;
  }
  @keyframes reveal {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
`;
