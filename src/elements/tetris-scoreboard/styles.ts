import { css } from 'lit';

export const styles = css`
  .root {
    --_row: round(2.15em, 1px);
  }
  .table-name {
    display: block;
    font-weight: 400;
    letter-spacing: normal;
    text-transform: none;
    overflow-wrap: anywhere;
  }
  /* A grid gives the list a height to take its share of, so that it can end at a whole row. */
  .rows {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--_row);
  }
  ol {
    margin: 0 -0.4em;
    font-size: 0.93em;
    list-style: none;
  }
  .rows ol {
    max-height: round(down, 100%, var(--_row));
    overflow: auto;
    scrollbar-width: thin;
    scroll-snap-type: y mandatory;
  }
  /* Here and not on the row, whose font a page may change. */
  li {
    height: var(--_row);
    scroll-snap-align: start;
  }
  .row {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(2em, 1fr) minmax(0, auto);
    align-content: center;
    align-items: center;
    gap: 0 0.5em;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: 0 0.4em;
    border: 1px solid #0000;
    border-radius: calc(var(--_radius) * 0.6);
    background: none;
    font-weight: 400;
    line-height: 1.1;
    text-align: start;
    white-space: nowrap;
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
    overflow-x: clip;
    text-overflow: ellipsis;
  }
  .note {
    grid-column: 2 / 4;
    color: var(--_muted);
    font-size: 0.8em;
  }
  [aria-current] .row {
    border-color: var(--_accent);
  }
  [aria-current] :is(.rank, b) {
    color: var(--_accent);
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  [role='status'] button {
    --_target: 2em;
    margin-top: 0.3em;
  }
  @media (pointer: coarse) {
    .root {
      --_row: round(2.8em, 1px);
    }
  }
`;
