import { css } from 'lit';

/**
 * The frame has three arrangements, chosen by the size of its box: narrow (the well and one side), short
 * (a side each way) and roomy (every panel). Where it is not roomy, a button swaps in the other panels.
 */
export const styles = css`
  :host(:state(composed)) {
    display: block;
    max-width: none;
    max-height: none;
  }
  .box {
    --_width: 704px;
  }
  .compact {
    --_width: 420px;
  }
  .board {
    --_width: 300px;
  }
  .frame {
    --_gap: 6px;
    --_side: clamp(72px, 25cqw, 116px);
    --_beside: calc(var(--_side) + var(--_gap));
    --_below: 0px;
    --_tallest: round(down, (100cqh - 2 * var(--_gap) - var(--_below)) / var(--_rows), 1px);
    --_widest: round(down, (100cqw - 2 * var(--_gap) - var(--_beside)) / 10, 1px);
    --_cell: min(var(--_tallest), var(--_widest));
    --_well-width: clamp(var(--_cell) * 10, 148px, var(--_widest) * 10);
    --_height: clamp(
      var(--_cell) * var(--_rows),
      var(--_least-height, 400px),
      var(--_tallest) * var(--_rows)
    );
    --_padding: 6px 8px;
    --_value-size: clamp(12px, 4.6cqw, 18px);
    --_score-size: clamp(14px, 5.2cqw, 22px);
    --_stat-gap: 3px;
    --_place-height: clamp(24px, 9cqw, 40px);
    --_preview-width: 0;
    --_edge: transparent;
    display: grid;
    grid-template: 'board side' var(--_height) / var(--_well-width) var(--_side);
    justify-content: center;
    gap: var(--_gap);
    width: clamp(var(--_least-width, 0px), var(--_well-width) + var(--_beside) + 2 * var(--_gap), 100%);
    max-width: 100%;
    height: calc(var(--_height) + var(--_below) + 2 * var(--_gap));
    padding: var(--_gap);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_background);
    outline: 1px solid var(--_border);
    outline-offset: -1px;
  }
  tetris-board {
    grid-area: board;
  }
  .sides {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--_gap);
    min-height: 0;
  }
  .side {
    display: contents;
  }
  .next {
    order: -2;
    flex-shrink: 20;
    min-height: 52px;
  }
  .full .hold {
    order: -1;
  }
  .compact .hold {
    order: 1;
  }
  .hold,
  tetris-clock {
    flex: none;
  }
  .extra {
    display: none;
  }
  .more {
    flex: none;
    margin-top: auto;
  }
  .reopen {
    place-self: start;
  }
  .board .frame {
    --_beside: 0px;
    --_least-height: 0px;
    grid-template: 'board' var(--_height) / var(--_well-width);
  }
  .frame.touch {
    --_below: 105px;
    --_least-width: 420px;
  }
  .pad {
    grid-area: 2 / 1 / 3 / -1;
    justify-self: center;
    width: min(100cqw - 2 * var(--_gap), max(408px, 100%));
  }
  /* Too narrow for six buttons of 44px, so each thumb has a row. */
  @container (max-width: 291px) {
    .frame.touch {
      --_below: 208px;
      --_cluster-grow: 1;
    }
  }
  @container (max-width: 399px) and (max-height: 439px) {
    .full .hold,
    .full tetris-clock {
      display: none;
    }
  }
  /* Not a comma list, which WebKit drops. */
  @container ((min-width: 400px) and (max-height: 499px)) or (min-width: 600px) {
    .full .frame {
      --_side: clamp(88px, 22cqw, 150px);
      --_beside: calc(2 * (var(--_side) + var(--_gap)));
      grid-template: 'first board second' var(--_height) / var(--_side) var(--_well-width) var(--_side);
    }
    .full .sides {
      display: contents;
    }
    .full .side {
      display: flex;
      flex-direction: column;
      grid-area: first;
      gap: var(--_gap);
      min-height: 0;
    }
    .full .second {
      grid-area: second;
    }
  }
  /* A phone on its side: the thumbs' buttons go in the corners, under the side panels. */
  @container (min-width: 480px) and (max-height: 499px) {
    .box .frame.touch {
      --_below: 0px;
      --_side: clamp(138px, 50cqw - 110px, 200px);
      --_beside: calc(2 * (var(--_side) + var(--_gap)));
      --_cluster-width: var(--_side);
      --_stat-width: 36px;
      --_score-width: 36px;
      --_score-size: 16px;
      --_value-size: 16px;
      grid-template: 'first board second' var(--_height) / var(--_side) var(--_well-width) var(--_side);
    }
    .touch .sides {
      grid-area: second;
    }
    .touch .side,
    .compact .touch .sides {
      margin-bottom: 105px;
    }
    .compact .touch .sides {
      display: contents;
    }
    .box .touch .side {
      display: flex;
      flex-direction: column;
      grid-area: second;
      gap: var(--_gap);
      min-height: 0;
    }
    .box .touch .first {
      flex-flow: row wrap;
      align-content: start;
      overflow: hidden;
      grid-area: first;
    }
    .touch .first > * {
      flex: auto;
    }
    .touch tetris-stats {
      order: 1;
      width: 100%;
    }
    .touch .pad {
      grid-row: 1;
      width: 100%;
      pointer-events: none;
    }
    .box .touch .hold {
      --_place-height: 26px;
    }
  }
  @container (min-width: 600px) and (min-height: 500px) {
    .full .frame {
      --_gap: 12px;
      --_side: clamp(164px, 27cqw, 190px);
      --_least-height: 600px;
      --_padding: 10px 12px;
      --_value-size: 20px;
      --_score-size: 28px;
      --_stat-gap: 8px;
      --_place-height: min(40px, 6.5cqh, 170px / var(--_previews));
      --_stat-width: 36px;
    }
    .full .frame.touch {
      --_below: 111px;
    }
    .full .side {
      --_gap: 8px;
    }
    .extra {
      display: block;
    }
    .full tetris-stats {
      flex: none;
    }
    tetris-messages {
      flex: 1 1000 0;
      min-height: 58px;
    }
    .next {
      flex: 0 1 auto;
    }
    tetris-controls.extra {
      flex: auto;
    }
    .more {
      display: none;
    }
  }
  @container (max-width: 599px) or (max-height: 499px) {
    .box .frame.showing-more {
      display: flex;
      flex-direction: column;
      justify-content: start;
      width: min(100%, 420px);
      height: 100%;
      overflow: auto;
      --_padding: 10px 12px;
    }
    .box .frame.showing-more :is(.sides, .side) {
      display: contents;
    }
    .box .showing-more :is(tetris-board, tetris-preview, tetris-stats, tetris-clock, .pad) {
      display: none;
    }
    .showing-more .extra {
      display: block;
      flex: none;
    }
    .showing-more tetris-messages {
      order: 1;
    }
    .showing-more .more {
      order: -1;
      margin: 0;
    }
  }
`;
