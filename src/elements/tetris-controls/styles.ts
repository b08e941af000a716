import { css } from 'lit';

export const styles = css`
  .root {
    gap: 0.6em;
    overflow: hidden auto;
  }
  label {
    display: grid;
    gap: calc(3 * var(--_px));
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: calc(4 * var(--_px));
  }
  .buttons > * {
    flex: 1 1 0;
    min-width: min-content;
    padding: 0 calc(2 * var(--_px));
    font-size: 0.93em;
    word-break: keep-all;
  }
  .buttons > .square {
    flex: 0 1 var(--_target, 2.43em);
    min-width: 2.2em;
    padding: 0;
  }
  .buttons [part~='spawn-button'] {
    flex-basis: 100%;
  }
  .room {
    min-height: 0;
  }
  /* Whole rows only. */
  .keys {
    max-height: round(down, 100%, 1lh);
    overflow: auto;
    color: var(--_muted);
    font-size: 0.86em;
    line-height: round(1.55em, 1px);
    scrollbar-width: thin;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
  }
  dd {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: calc(2 * var(--_px));
    height: 1lh;
  }
  .root.only-pad {
    justify-content: end;
    padding: 0;
    overflow: visible;
    background: none;
    outline: 0;
  }
`;
