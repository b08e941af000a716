import { css } from 'lit';

export const frameStyles = css`
  .frame {
    --_own: var(--_accent);
    touch-action: manipulation;
  }
  /* In a round, a list that has reached its end does not pass the swipe on to the page. */
  .in-round :is(.card, .scrolls) {
    overscroll-behavior: contain;
  }
  .head {
    display: grid;
    grid-template: 'round clock button' 100% / minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: start;
    column-gap: 8px;
    font-size: max(14px, var(--_head) * 0.31);
  }
  .head-round {
    display: grid;
    grid-area: round;
    padding-inline-start: 4px;
  }
  .head-round > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .head .label {
    --_capitals: none;
    font-weight: 400;
    line-height: 1.2;
    white-space: nowrap;
  }
  .head-clock {
    display: grid;
    grid-area: clock;
    justify-items: center;
    padding-inline: 4px;
  }
  .head-button {
    grid-area: button;
    justify-self: end;
    font-size: 14px;
  }
  /* The notice takes the captions' line, unless there is room beside them. */
  .head-notice {
    grid-area: 1 / 1 / 2 / 4;
    align-self: end;
    margin-inline: 4px 48px;
    font-size: max(12px, 0.8em);
    contain: inline-size;
    pointer-events: none;
  }
  .head .room-notice.cut {
    position: relative;
    z-index: 1;
    border-radius: calc(var(--_radius) * 0.6);
    background: #fbbf24;
    color: #12141d;
    font-size: max(14px, 1em);
    font-weight: 700;
    text-align: center;
  }
  .frame:has(.room-notice.cut) tetris-board::part(well) {
    outline: 3px solid #fbbf24;
  }
  .head:has(.room-notice:not(:empty)) .label {
    visibility: var(--_under-notice, hidden);
  }
  @container (min-width: 820px) {
    .head {
      --_under-notice: visible;
    }
    .head-notice {
      grid-area: button;
      align-self: center;
      font-size: 1em;
    }
  }
  .own-figure {
    display: block;
    width: var(--_panel-width);
    height: 1lh;
    text-align: center;
    contain: strict;
  }
  /* Room for six digits. */
  .own-figure.score {
    font-size: min(1em, var(--_panel-width) / 4.6);
  }
  .own-target {
    display: block;
    font-size: min(12px, 0.8em);
    font-weight: 400;
    line-height: 1;
  }
  .stat {
    text-align: center;
  }
  /* Below the countdown. */
  tetris-board::part(touch-help) {
    top: 30%;
  }
  .prompt,
  .side > .well-mark {
    grid-area: board;
    font-size: max(12px, var(--_unit) * 0.8);
  }
  .prompt {
    z-index: 1;
    place-self: center;
    max-width: 90%;
    padding: 0.5em 0.8em;
    border: 2px solid var(--_accent);
    border-radius: var(--_radius);
    background: var(--_panel);
    font-weight: 700;
    text-align: center;
    cursor: pointer;
  }
  .frame:focus-within .prompt {
    display: none;
  }
  @media (pointer: coarse) {
    .prompt {
      display: none;
    }
  }
  .shared-countdown {
    position: absolute;
    z-index: 1;
    padding: 0.2em 1em;
    border: 1px solid #0000;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
    font-size: 10cqmin;
    font-weight: 700;
  }
  .sidebar {
    --_code-height: max(56px, 6cqw);
    --_row: clamp(12px, (var(--_height) - var(--_code-height) - 16px) / var(--_contenders), 5cqh);
    display: none;
    flex: 0 0 clamp(170px, 17cqw, 400px);
    min-width: 0;
    height: 100%;
    padding: 8px 14px;
    overflow: clip;
    border-radius: var(--_radius);
    background: var(--_panel);
    outline: 1px solid var(--_border);
    outline-offset: -1px;
    contain: strict;
  }
  @container (min-width: 860px) and (min-height: 500px) {
    .sidebar {
      display: block;
    }
  }
  .sidebar-code {
    display: grid;
    align-content: center;
    height: var(--_code-height);
    text-align: center;
  }
  .sidebar-code .label {
    font-size: max(11px, 0.9cqw);
  }
  .sidebar-code .value {
    color: var(--_accent);
    font-size: clamp(26px, 2.7cqw, 64px);
    letter-spacing: 0.06em;
  }
  .sidebar li {
    display: grid;
    grid-template-columns: 2ch minmax(0, 1fr) auto;
    gap: 0.6em;
    font-size: clamp(10px, var(--_row) * 0.7, max(15px, 1.4cqw));
    line-height: var(--_row);
  }
  .sidebar li span {
    color: var(--_muted);
    text-align: end;
  }
  .sidebar bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
