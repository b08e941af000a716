import { css } from 'lit';

export const styles = css`
  .room {
    position: relative;
    flex: 1 1 7em;
    min-height: 0;
    contain: size layout;
    contain-intrinsic-width: calc(200 * var(--_px));
  }
  /* A reversed column keeps its end, the newest message, in view. It shows whole lines only. */
  .log {
    position: absolute;
    display: flex;
    flex-direction: column-reverse;
    width: 100%;
    max-height: round(down, 100%, 1lh);
    overflow: auto;
    line-height: round(1.35em, 1px);
    scrollbar-width: thin;
  }
  ol {
    list-style: none;
  }
  li {
    padding-inline-start: 0.7em;
    text-indent: -0.7em;
  }
  li:last-child {
    color: var(--_text);
  }
`;
