import { css } from 'lit';

/** The shared card, over both wells, with room for the lists of rounds and keys. */
export const matchCardStyles = css`
  .menu {
    grid-template: minmax(0, 1fr) / minmax(0, 22em);
    padding: 6px;
  }
  .frame:not(.against-bot) .cover:not(.in-over) .menu {
    grid-template-columns: minmax(0, 29em);
  }
  .rules {
    display: grid;
    gap: 0.5em;
    margin-top: 0.3em;
  }
  .card .legend {
    display: flex;
    align-items: center;
    gap: 0.7em;
    text-align: start;
    text-wrap: wrap;
  }
  .legend .meter {
    --_step: 0.9em;
    --_incoming: 2;
    flex: none;
    grid-area: auto;
    height: 2.7em;
    margin: 0;
  }
  .outcome .title {
    --_size: 2em;
    color: var(--_own, inherit);
  }
  .final {
    font-size: 2.4em;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
    margin-top: 4px;
  }
  .levels .label {
    grid-column: 1 / -1;
  }
  .levels [aria-pressed='true'] {
    border: 2px solid var(--_accent);
    color: var(--_accent);
  }
  .rounds {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .rounds,
  .players {
    padding-top: 8px;
    border-top: 1px solid var(--_border);
  }
  .rounds li,
  .player > div {
    display: flex;
    align-items: center;
    gap: 0 8px;
    text-align: start;
  }
  .rounds .hint {
    flex: none;
  }
  .card .name {
    flex: 1 1 0;
    white-space: normal;
  }
  @container (max-width: 279px) or (max-height: 349px) {
    .card {
      font-size: 0.9em;
    }
  }
  .players {
    --_least-height: calc(var(--_target, 2.43em) + 2em);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.4em;
  }
  /* In a low box the lists of keys give way first, by whole rows, and scroll. */
  .card > .players:has(tetris-controls) {
    flex: 0 1 auto;
    grid-auto-rows: minmax(var(--_least-height), auto);
    min-height: calc(var(--_least-height) * var(--_stacked, 1) + 9px);
  }
  .player {
    --_padding: 6px 0 0;
    --_card: transparent;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    text-align: start;
  }
  @container (max-width: 479px) and (max-height: 439px) {
    .rules {
      display: none;
    }
  }
  /* Two lists of keys, one over the other, need the room more. */
  @container (max-width: 359px) and (max-height: 619px) {
    .frame:not(.against-bot) .rules {
      display: none;
    }
  }
  /* A low, wide box has the rules beside Start. */
  @container (min-width: 480px) and (max-height: 439px) {
    .box .frame .cover:not(.in-paused) .menu {
      grid-template-columns: minmax(0, 40em);
    }
    .in-menu .card {
      display: grid;
      grid-template: auto auto auto minmax(0, 1fr) / 1fr 1fr;
      align-items: center;
      column-gap: 1.4em;
    }
    .in-over .card {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: 1.4em;
    }
    .rules,
    .in-over .rounds {
      grid-area: 1 / 2 / 4;
      align-content: center;
      border: 0;
    }
    .in-menu .card > .players {
      align-self: stretch;
    }
    .in-menu :not(.levels) + .players {
      grid-column: 1 / -1;
    }
  }
  @container (max-width: 359px) {
    .players {
      grid-auto-flow: row;
      gap: 8px;
    }
    .frame:not(.against-bot) .players {
      --_stacked: 2;
    }
  }
`;
