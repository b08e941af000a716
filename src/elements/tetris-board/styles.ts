import { css } from 'lit';

export const styles = css`
  .root {
    --_width: 260px;
    --_own-height: 572px;
  }
  /* Whole pixels keep every cell square and sharp. */
  .board {
    --_cell: round(down, min(100cqw / var(--_columns), 100cqh / var(--_rows)), 1px);
    width: clamp(var(--_cell) * var(--_columns), 148px, 100%);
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
  .paused .cells,
  .over .ghost,
  .no-ghost .ghost {
    visibility: hidden;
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
    position: absolute;
    inset: 0;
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
