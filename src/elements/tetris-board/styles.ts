import { css } from 'lit';

export const styles = css`
  .root {
    --_width: 260px;
    --_own-height: 572px;
    --_well: var(--tetris-well, light-dark(#fff, #0a0b12));
    --_grid: var(--tetris-grid, light-dark(#eceef6, #171a27));
  }
  /* Whole pixels keep every cell square and sharp. */
  .board {
    --_cell: round(down, min(10cqw, 100cqh / var(--_rows)), 1px);
    width: clamp(var(--_cell) * 10, 148px, 100%);
    height: calc(var(--_cell) * var(--_rows));
    margin: round(down, 50cqh - var(--_cell) * var(--_rows) / 2, 1px) auto 0;
    overflow: clip;
    border-radius: calc(var(--_radius) * 0.6);
    outline: 0;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .board::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--_border);
    border-radius: inherit;
    pointer-events: none;
  }
  .board:focus-visible::after {
    border: 2px solid var(--tetris-focus, var(--_accent));
  }
  .playing {
    touch-action: none;
  }
  .well {
    position: relative;
    width: calc(var(--_cell) * 10);
    height: 100%;
    margin: auto;
    background:
      linear-gradient(var(--_grid) calc(var(--_cell) * var(--_headroom)), #0000 0),
      conic-gradient(from 180deg at right 1px top 1px, #0000 25%, var(--_grid) 0) 0 0 / var(--_cell)
        var(--_cell),
      var(--_well);
    contain: strict;
  }
  .cells,
  .stack,
  .menu {
    position: absolute;
    inset: 0;
  }
  .stack {
    display: flex;
    flex-direction: column-reverse;
    contain: strict;
  }
  .row {
    display: flex;
    flex: none;
    height: var(--_cell);
  }
  .row > * {
    position: static;
    width: 10%;
  }
  .empty,
  .gone,
  .paused .cells,
  .over .ghost,
  .no-ghost .ghost {
    visibility: hidden;
  }
  .sprite {
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--_cell);
    height: var(--_cell);
    contain: size layout;
    transform-origin: 0 100%;
  }
  .falling,
  .ghost {
    will-change: transform;
  }
  /* Over the notices. */
  .falling {
    z-index: 1;
  }
  .board .ghost .tile {
    background: color-mix(in srgb, currentColor 16%, #0000) padding-box;
    box-shadow: inset 0 0 0 1.5px var(--tetris-ghost, currentColor);
  }
  .trail {
    background: linear-gradient(#0000, color-mix(in srgb, currentColor 35%, #0000));
  }
  .cleared {
    opacity: 0;
    background: var(--tetris-flash, light-dark(#9aa2ff, #fff));
  }
  .notices {
    position: absolute;
    inset: 22% 4px auto;
    display: grid;
    justify-items: center;
    gap: 4px;
    pointer-events: none;
  }
  .notice {
    padding: 3px 10px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
    font-size: clamp(11px, var(--_cell) * 0.6, 22px);
    font-weight: 700;
    text-align: center;
    animation: arrive 0.2s ease-out;
  }
  .menu {
    display: grid;
    grid-template-columns: minmax(0, 210px);
    place-content: safe center;
    padding: clamp(2px, 8cqw - 10px, 16px);
    overflow: auto;
    scrollbar-width: thin;
    background: var(--tetris-overlay, color-mix(in srgb, var(--_well) 55%, #0000));
  }
  .menu.bare {
    background: none;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: clamp(4px, 10cqw - 14px, 14px);
    border-radius: var(--_radius);
    background: var(--_panel);
    outline: 1px solid var(--_border);
    text-align: center;
  }
  .title {
    margin-bottom: 4px;
    font-size: clamp(16px, 9cqw, 24px);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .logo {
    position: relative;
    left: -20px;
    width: 20px;
    height: 20px;
    margin: 26px auto 0;
  }
  .result {
    display: grid;
    margin-bottom: 4px;
  }
  .result .value {
    font-size: clamp(18px, 11cqw, 30px);
  }
  .rank {
    color: var(--_accent);
    font-weight: 600;
  }
  .tools {
    display: flex;
    gap: 4px;
  }
  .tools > :last-child {
    flex: 1 0 auto;
    max-width: calc(100% - 2 * var(--_target, 34px) - 8px);
    padding: 0 4px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .naming input {
    padding: 0 6px;
  }
  .naming > :last-child {
    max-width: 50%;
    padding: 0 8px;
  }
  @container (max-height: 340px) {
    .logo,
    .result .label {
      display: none;
    }
    .card {
      --_target: 34px;
      gap: 4px;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .notice {
      animation: none;
    }
  }
  @media (forced-colors: active) {
    .well,
    .notice {
      outline: 1px solid;
    }
    .board:focus-visible::after {
      border: 3px solid Highlight;
    }
  }
`;
