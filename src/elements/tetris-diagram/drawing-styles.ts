import { css } from 'lit';

/** For what `drawing.ts` renders, which a puzzle shows too. */
export const drawingStyles = css`
  .origin {
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--_cell);
    height: var(--_cell);
  }
  .fault {
    padding: 10px 12px;
    color: var(--_muted);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .fault > * {
    display: block;
  }
  .fault b {
    color: var(--_text);
  }
`;
