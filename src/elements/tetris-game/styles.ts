import { css } from 'lit';

/**
 * The frame, with the well and one side. The well takes its room first, and the sides share what is spare.
 * `--_before` and `--_after` count the sides. Whichever of `.sides` and `.side` is a box is the container `side`.
 */
export const styles = css`
  :host(:state(composed)) {
    display: block;
    max-width: none;
    max-height: none;
  }
  .box {
    --_width: calc(var(--_columns) * 28px + var(--_margins, 424px) + var(--_rival-margin, 0px));
    container-name: box;
  }
  .compact {
    --_margins: 140px;
    --_side-height: 280px;
  }
  .board {
    --_margins: 20px;
  }
  .box:not(.full) {
    --_own-height: min(640px, var(--_rows) * 32px + var(--_own-pad, 0px));
  }
  .box:has(.touch) {
    --_own-pad: 106px;
  }
  .frame {
    --_font: 1em;
    --_gap: clamp(4px, 2cqw, 0.42em);
    --_before: 0;
    --_after: 0;
    --_above: 0px;
    --_below: 0px;
    --_room: calc(100cqh - 2 * var(--_gap) - var(--_above) - var(--_below));
    /* The width of a well that takes the whole height. */
    --_tallest: calc(round(down, var(--_room) / var(--_rows), 1px) * var(--_columns));
    --_free: calc(100cqw - 2 * var(--_gap) - var(--_tallest));
    --_rival-track: 0px;
    --_rival-foot: 0px;
    --_spare: calc(var(--_free) - var(--_rival-track));
    --_side: clamp(max(60px, min(21cqw, 7em)), var(--_spare) - var(--_gap), 9em);
    --_track: calc(var(--_side) + var(--_gap));
    --_beside: calc(2 * var(--_gap) + (var(--_before) + var(--_after)) * var(--_track) + var(--_rival-track));
    /* The hundredth makes up for what the browser rounds away from a side that took all that was spare. */
    --_widest: calc((100cqw - var(--_beside)) / var(--_columns) + 0.01px);
    --_size: round(down, min(var(--_room) / var(--_rows), var(--_widest)), 1px);
    --_well-width: max(var(--_size) * var(--_columns), min(120px, 100cqw - var(--_beside)));
    --_height: max(var(--_size) * var(--_rows), min(var(--_least-height, 0px), var(--_room)));
    display: grid;
    grid-template:
      'strip strip strip strip' var(--_above)
      'first board rival second' var(--_height)
      'pad pad pad pad' var(--_below)
      / calc(var(--_before) * var(--_track)) var(--_well-width) var(--_rival-track) calc(
        var(--_after) * var(--_track)
      );
    place-content: center;
    width: clamp(var(--_least-width, 0px), var(--_well-width) + var(--_beside), 100%);
    max-width: 100%;
    height: calc(var(--_above) + var(--_height) + var(--_below) + 2 * var(--_gap));
    padding: var(--_gap);
    font-size: clamp(14px, round(down, min(2cqh, 1.9cqw), 1px), 42px);
  }
  .full .frame {
    width: 100%;
    height: 100%;
  }
  .sided {
    --_after: 1;
    --_least-height: var(--_side-height, 380px);
  }
  tetris-board {
    grid-area: board;
  }
  .sides {
    --_card: #0000;
    --_edge: #0000;
    --_capitals: none;
    --_padding: 2px 0.3em;
    --_value-size: 1.15em;
    --_score-size: 1.5em;
    --_stat-gap: 0.2em;
    --_stat-width: 3.3em;
    --_preview-width: 0;
    --_place-height: 2.5em;
    margin-bottom: var(--_rival-foot);
    container: side / size;
  }
  .sides,
  .side {
    display: flex;
    flex-direction: column;
    grid-area: second;
    gap: 0.3em;
    margin-inline: var(--_gap) 0;
    contain: size;
  }
  .first {
    grid-area: first;
    margin-inline: 0 var(--_gap);
  }
  .side {
    display: var(--_each-side, contents);
  }
  .column {
    display: contents;
  }
  .column > * {
    flex: none;
  }
  tetris-preview {
    --_card: var(--_panel);
    --_padding: 0.3em 0.3em 0.5em;
  }
  .column > .next {
    order: -2;
    flex-shrink: 20;
  }
  .hold {
    order: var(--_hold-order, 1);
  }
  .extra {
    display: none;
  }
  /* The well has the primary button. */
  .extra::part(start-button) {
    background: var(--_button);
    color: inherit;
  }
  .reopen {
    place-self: start;
  }
  /* The buttons are 100 px high at a font of 14 px, and grow with a large screen. */
  .touch {
    --_pad-font: max(14px, round(down, min(1.7cqh, 2.8cqw), 1px));
    --_pad: calc(var(--_pad-font) * 100 / 14);
    --_below: calc(var(--_pad) + 6px);
    --_least-width: calc(var(--_pad-font) * 30);
  }
  .pad {
    grid-area: pad;
    place-self: end center;
    width: min(100cqw - 4px, max(var(--_least-width) - 8px, 100%));
    height: var(--_pad);
    font-size: var(--_pad-font);
  }
`;
