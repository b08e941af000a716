import { css } from 'lit';

export const styles = css`
  .root {
    --_width: 260px;
    --_own-height: 572px;
  }
  /* Whole pixels keep every cell square and sharp. Around a small well, the board keeps room for a card. */
  .board {
    --_cell: round(down, min(100cqw / var(--_columns), 100cqh / var(--_rows)), 1px);
    --_well-height: calc(var(--_cell) * var(--_rows));
    --_height: clamp(var(--_well-height), 260px, 100cqh);
    width: clamp(var(--_cell) * var(--_columns), 120px, 100%);
    height: var(--_height);
    margin: round(down, 50cqh - var(--_height) / 2, 1px) auto 0;
    outline: 0;
    touch-action: manipulation;
  }
  .board .well {
    top: round(down, var(--_height) / 2 - var(--_well-height) / 2, 1px);
    height: var(--_well-height);
    border-radius: calc(var(--_radius) * 0.6);
    user-select: none;
    -webkit-user-select: none;
  }
  .well::after,
  .screen,
  .screen > slot {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .well::after {
    content: '';
    border: 1px solid var(--_border);
    border-radius: inherit;
  }
  :focus-visible > .well::after {
    border: 2px solid var(--tetris-focus, var(--_accent));
  }
  .playing {
    touch-action: none;
  }
  .paused .cells,
  .no-ghost .ghost {
    visibility: hidden;
  }
  .screen {
    container-type: size;
  }
  .screen > slot {
    display: grid;
    place-items: safe center;
    overflow: auto;
  }
  .screen > [name='overlay'] {
    display: block;
  }
  .menu,
  ::slotted(*) {
    pointer-events: auto;
  }
  .menu,
  .failure,
  .gestures {
    font-size: clamp(10px, min(7px + 3.2cqw, 4.4cqh), 40px);
  }
  /* Between the new piece and its ghost. */
  .gestures {
    position: absolute;
    inset: 0;
    width: fit-content;
    max-width: 94%;
    height: fit-content;
    margin: auto;
    padding: 0.7em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_background) 85%, #0000);
  }
  /* Undo and Redo, where the layout has no other place for them. */
  .corner {
    display: var(--_corner, none);
    position: absolute;
    top: 4px;
    left: 4px;
    font-size: clamp(10px, 5cqw, 14px);
  }
  .corner .buttons {
    pointer-events: auto;
  }
  /* Clear of the entering piece. */
  @container (max-width: 239px) {
    .corner .buttons {
      flex-direction: column;
    }
  }
  .buttons {
    display: flex;
    gap: 0.3em;
  }
  .card .buttons > * {
    flex: 1 1 auto;
  }
  /* A page's own layout has no place for the rival, so it takes a corner of the well. */
  tetris-rival {
    position: absolute;
    top: 4px;
    right: 4px;
    width: max(48px, 22%);
    height: 28%;
    opacity: 0.85;
  }
  .failure {
    position: absolute;
    inset: auto 0 0;
    padding: 0.3em;
    text-align: center;
  }
  @media (forced-colors: active) {
    :focus-visible > .well::after {
      border: 3px solid Highlight;
    }
  }
`;
