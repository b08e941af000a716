import { css } from 'lit';

/**
 * For a tag that stands in an article. Its frame has the width `--_frame-width` until the page gives the tag one,
 * and a table may squeeze it to `--_least-width`.
 */
export const articleStyles = css`
  :host {
    display: inline-block;
    width: fit-content;
    max-width: 100%;
    vertical-align: top;
    break-inside: avoid;
  }
  .root {
    /* A puzzle sizes its panels itself. */
    --tetris-font-size: initial;
    --_fixed-px: 1px;
    position: relative;
    outline: 1px solid var(--_border);
    outline-offset: -1px;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* Only this asks for room. A plain width would be the least that a table gives it. */
  .root::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(var(--_least-width), var(--_frame-width));
    overflow: hidden;
  }
  .sized {
    container-type: inline-size;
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
