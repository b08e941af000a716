import { css } from 'lit';

export const styles = css`
  .root {
    gap: 14px;
    min-width: var(--_preview-width, 88px);
  }
  .group {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
  }
  .place {
    display: grid;
    flex: 1 1 var(--_place-height, 40px);
    place-items: center;
    min-height: 10px;
    container-type: size;
  }
  .piece {
    --_cell: round(down, min(25cqw, 46cqh), 1px);
    position: relative;
    width: calc(3 * var(--_cell));
    height: calc(2 * var(--_cell));
  }
  .I {
    width: calc(4 * var(--_cell));
    height: var(--_cell);
  }
  .O {
    width: calc(2 * var(--_cell));
  }
  .piece:empty {
    height: calc(1.6 * var(--_cell));
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_button);
    opacity: 0.4;
  }
  .spent .piece {
    opacity: 0.45;
  }
`;
