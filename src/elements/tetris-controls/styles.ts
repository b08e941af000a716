import { css } from 'lit';

export const styles = css`
  .root {
    gap: 8px;
    overflow: hidden auto;
  }
  label {
    display: grid;
    gap: 3px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .buttons > * {
    flex: 1 1 30%;
    min-width: min-content;
    padding: 0 4px;
    font-size: 13px;
    word-break: keep-all;
  }
  .buttons > .square {
    flex: none;
    min-width: var(--_target, 34px);
    padding: 0;
  }
  .buttons [role='switch'] {
    flex-basis: 150px;
    justify-content: space-between;
    min-height: max(26px, var(--_target, 0px));
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
  }
  .track {
    display: flex;
    flex: none;
    width: 30px;
    padding: 2px;
    border: 1px solid;
    border-radius: var(--_radius);
    color: var(--_muted);
  }
  .track::after {
    content: '';
    border: 6px solid;
    border-radius: inherit;
  }
  [aria-checked='true'] .track {
    justify-content: end;
    color: var(--_accent);
  }
  .keys {
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 2px 6px;
    color: var(--_muted);
    font-size: 12px;
    line-height: 1.1;
  }
  dd {
    display: flex;
    justify-content: end;
    gap: 2px;
  }
  kbd {
    min-width: 18px;
    padding: 0 4px;
    border-radius: calc(var(--_radius) * 0.4);
    background: var(--_button);
    color: var(--_text);
    font: inherit;
    font-size: 11px;
    line-height: 17px;
    text-align: center;
  }
  .root.only-pad {
    justify-content: end;
    padding: 0;
    overflow: visible;
    background: none;
    outline: 0;
  }
  .pad {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px;
  }
  .cluster {
    display: grid;
    flex: var(--_cluster-grow, 0) 1 min(var(--_cluster-width, 200px), 50% - 2px);
    grid-template: 'a b c' 44px 'd e f' 52px / 1fr 1fr 1fr;
    gap: 3px;
    min-width: 138px;
    pointer-events: auto;
  }
  .cluster button {
    padding: 0;
  }
  .cluster button:enabled:hover {
    border-color: transparent;
  }
  .playing .cluster,
  .playing button {
    touch-action: none;
  }
  .cluster button:active {
    color: var(--_accent);
    box-shadow: inset 0 0 0 2px;
  }
  .cluster .icon {
    width: 24px;
    height: 24px;
  }
  .dropSix,
  .reflect,
  .rotate180 {
    grid-area: b;
  }
  .spawn,
  .pause {
    grid-area: c;
  }
  .left,
  .rotateCcw {
    grid-area: d;
  }
  .softDrop,
  .rotateCw {
    grid-area: e;
  }
  .right,
  .hardDrop {
    grid-area: f;
  }
`;
