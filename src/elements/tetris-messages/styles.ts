import { css } from 'lit';

export const styles = css`
  /* A reversed column keeps its end, the newest message, in view. */
  .log {
    display: flex;
    flex: 1 1 88px;
    flex-direction: column-reverse;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
    contain: size;
    contain-intrinsic-width: 200px;
  }
  ol,
  .hint {
    margin-bottom: auto;
    list-style: none;
    color: var(--_muted);
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  li + li {
    margin-top: 3px;
  }
  li:last-child {
    color: var(--_text);
  }
`;
