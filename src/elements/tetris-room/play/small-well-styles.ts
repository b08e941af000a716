import { css } from 'lit';

export const smallWellStyles = css`
  .smalls {
    --_well-width: calc(var(--_cell) * var(--_columns));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_between);
    width: calc(var(--_in-row) * (var(--_well-width) + var(--_between)) - var(--_between));
    font-size: calc(var(--_line) * 0.76);
    line-height: var(--_line);
    user-select: none;
    -webkit-user-select: none;
  }
  .small {
    position: relative;
    display: grid;
    grid-template:
      'name figure' var(--_line) 'well well' calc(var(--_cell) * var(--_rows)) / minmax(0, 1fr)
      auto;
    width: var(--_well-width);
    contain: layout;
  }
  .small-name {
    grid-area: name;
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .small-figure {
    grid-area: figure;
    padding-left: 0.3em;
    white-space: nowrap;
  }
  .narrow .small-figure {
    z-index: 1;
    grid-area: well;
    place-self: start end;
    padding-inline: 2px;
    background: color-mix(in srgb, var(--_well) 75%, #0000);
  }
  .small > :is(.well, .well-mark) {
    grid-area: well;
  }
  .small .well {
    border-radius: calc(var(--_radius) * 0.3);
    outline: 1px solid var(--_border);
  }
  /* One layer for each well. With none, or one for each piece, 32 wells take twice as long to draw. */
  .small .cells {
    will-change: transform;
  }
  .small .sprite {
    will-change: auto;
  }
  .tiny .well {
    background: var(--_well);
  }
  .tiny .tile {
    --tetris-tile-shine: none;
    border: 0;
    border-radius: 0;
    box-shadow: none;
  }
  .small-bar {
    position: absolute;
    right: calc(100% + 1px);
    bottom: 0;
    width: max(2px, var(--_cell) * 0.3);
    max-height: calc(var(--_cell) * var(--_rows));
    border-radius: 2px;
    background: var(--_accent);
    contain: strict;
    forced-color-adjust: none;
  }
  .versus .small-bar {
    background: light-dark(#dc2626, #ff5a67);
  }
  .small:is(.topout, .forfeit) .cells {
    filter: grayscale(1);
    opacity: 0.45;
  }
  .small.away .cells {
    opacity: 0.45;
  }
  .small:is(.topout, .forfeit) .small-name {
    color: var(--_muted);
    font-weight: 400;
  }
  .well-mark {
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    place-self: center;
    column-gap: 0.25em;
    max-width: 100%;
    padding: 0.2em 0.45em;
    border: 1px solid #0000;
    border-radius: calc(var(--_radius) * 0.6);
    background: light-dark(#3b4059, #d5d9ec);
    color: light-dark(#fff, #12141d);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .small .well-mark {
    font-size: clamp(9px, var(--_well-width) / 7, 1em);
  }
  .well-mark.goal {
    background: var(--_accent);
    color: var(--tetris-accent-text, light-dark(#fff, #12141d));
  }
  .well-mark.away {
    background: #fbbf24;
    color: #12141d;
  }
  .tiny .well-mark span {
    display: none;
  }
`;
