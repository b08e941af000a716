import { css } from 'lit';

export const styles = css`
  .root {
    --_target: 26px;
  }
  ol {
    min-height: 0;
    margin: 0 -6px;
    overflow: auto;
    scrollbar-width: thin;
    list-style: none;
  }
  ol:empty {
    display: none;
  }
  .row {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(2em, 1fr) minmax(0, auto);
    align-items: center;
    gap: 0 0.5em;
    width: 100%;
    min-height: var(--_target);
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.6);
    background: none;
    font-size: 13px;
    font-weight: 400;
    line-height: 1.4;
    text-align: start;
    outline-offset: -2px;
  }
  .rank {
    min-width: 1ch;
    color: var(--_muted);
  }
  /* The ellipsis follows the name's own direction, and its place the table's. */
  .name {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .note {
    grid-column: 2 / 4;
    color: var(--_muted);
    font-size: 11px;
  }
  [aria-current] .row {
    border-color: var(--_accent);
  }
  .live .rank,
  .live b {
    color: var(--_accent);
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  [role='status'] button {
    margin-top: 4px;
  }
  @media (pointer: coarse) {
    .root {
      --_target: 36px;
    }
  }
`;
