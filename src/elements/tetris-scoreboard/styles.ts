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
    border: var(--_px) solid #0000;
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
  /* In large type, the names line up behind ranks of two digits. */
  ol:has(> :nth-child(10)) .rank {
    min-width: min(1ch + 60 * (var(--_px) - 1px), 2ch);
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
  .row[part~='new-row'] {
    background: color-mix(in srgb, var(--_accent) 22%, #0000);
  }
  [part~='new-row'] .name {
    font-weight: 700;
  }
  [part~='new-row'] .rank {
    color: inherit;
  }
  /* The line stands beside the caption, and takes no room from the rows. */
  .root:has(> .brief) {
    display: grid;
    grid-template: auto minmax(0, auto) / auto minmax(4em, 1fr);
    align-content: start;
  }
  .root:has(> .brief) > :is(.rows, ol) {
    grid-column: 1 / -1;
  }
  .brief {
    grid-area: 1 / 2;
    contain: size;
  }
  .brief .hint {
    overflow-x: clip;
    font-size: 0.786em;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  [role='status'] button {
    --_target: 2em;
    margin-top: 0.3em;
  }
  /* A finger needs higher rows, until the type is so large that they are high enough. */
  @media (pointer: coarse) {
    .root {
      --_row: round(max(2.15em, 2.8em - 18 * (var(--_px) - 1px)), 1px);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    [part~='new-row'] {
      animation: arrive 0.6s ease-out;
    }
  }
  @keyframes arrive {
    from {
      background-color: color-mix(in srgb, var(--_accent) 60%, #0000);
    }
  }
`;
