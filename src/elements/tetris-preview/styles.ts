import { css } from 'lit';

export const styles = css`
  .root {
    --_between: calc(4 * var(--_px));
    gap: calc(14 * var(--_px));
    min-width: var(--_preview-width, calc(88 * var(--_px)));
  }
  .group {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--_between);
    min-height: 0;
  }
  .label {
    flex: none;
  }
  /* Pieces shrink only so far. Those that have no room then wrap out of sight. */
  .places {
    display: flex;
    flex: 1 1 auto;
    flex-flow: var(--_queue-flow, column) wrap;
    height: calc(
      var(--_place-rows, var(--_count)) * (var(--_place-height, 2.86em) + var(--_between)) - var(--_between)
    );
    min-height: min(var(--_place-height, 2.86em), 26px);
    gap: var(--_between);
    overflow: clip;
  }
  .place {
    flex: 1 0 min(100%, var(--_place-length, 26px));
    width: 100%;
    height: 100%;
    container-type: size;
    contain: strict;
  }
  .content {
    height: 100%;
    contain: size layout;
  }
  /* The piece's bottom left cell. */
  .piece {
    --_cell: round(down, min(25cqw, 41cqh), 1px);
    position: absolute;
    top: round(50% - var(--_cell) * var(--_up, 0), 1px);
    left: round(50% - var(--_cell) * var(--_half, 1.5), 1px);
    width: var(--_cell);
    height: var(--_cell);
  }
  .I {
    --_half: 2;
    --_up: 0.5;
  }
  .O {
    --_half: 1;
  }
  .spent .piece {
    opacity: 0.45;
  }
`;
