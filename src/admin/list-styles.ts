import { css } from 'lit';

export const listStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 8px;
  }
  .table {
    grid-column: 1 / -1;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px;
  }
  .summary {
    flex: 1 1 60px;
    color: var(--_muted);
    font-size: 14px;
  }
  ul {
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_panel);
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 8px 24px;
    padding: 10px 12px;
  }
  li + li {
    border-top: 1px solid var(--_border);
  }
  .short {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .title {
    display: flex;
    gap: 8px;
  }
  .rank {
    flex: none;
    color: var(--_muted);
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .result {
    white-space: nowrap;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 12px;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
  .delete {
    grid-column: 3;
    color: var(--_danger);
  }
  nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 160px));
    justify-content: center;
    gap: 8px;
  }
  @media (min-width: 640px) {
    .fields {
      grid-template-columns: 3fr 2fr 2fr;
    }
    .table {
      grid-column: auto;
    }
    li {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
`;
