import { css } from 'lit';
import { narrowSide, withoutCaptions } from '../ui/side/layout-styles.js';

const withSmallOpponent = css`
  --_across: 14.1;
  --_spacing: 22px;
  --_small: round(down, var(--_panel-width) / 10.5, 1px);
  --_foot: calc(var(--_small) * var(--_rows) + 6px);
  .sides {
    justify-self: center;
  }
  .player1.side {
    --_step: var(--_small);
    position: absolute;
    right: 0;
    bottom: 0;
    grid-template: 'meter board' 100% / 1fr calc(var(--_step) * 10);
    width: var(--_panel-width);
  }
  .player1 .meter {
    margin: 0 1px 0 auto;
    max-width: 100%;
  }
  .stat,
  .player1 tetris-preview {
    display: none;
  }
`;

/**
 * Everything is sized in cells. A wide box has each well between its hold and its queue. A narrow one has both
 * on one side of it, and against the bot the other well is small, and stands under them.
 */
export const layoutStyles = css`
  .box {
    --_width: 920px;
  }
  .frame {
    --_gap: 10px;
    --_head: 48px;
    --_below: 0px;
    /* Cells across both sides, and the pixels that gaps and padding take beside them. */
    --_across: 34.6;
    --_spacing: 72px;
    --_tallest: calc((100cqh - var(--_head) - var(--_below) - 2 * var(--_gap)) / var(--_rows));
    --_unit: round(down, min(var(--_tallest), (100cqw - var(--_spacing)) / var(--_across)), 1px);
    display: grid;
    grid-template: var(--_head) calc(var(--_unit) * var(--_rows)) var(--_below) / minmax(0, 1fr);
    align-content: center;
    padding: var(--_gap);
  }
  .frame.touch {
    --_below: 106px;
  }
  .frame.rerun {
    --_below: 52px;
  }
  .sides {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 2em;
  }
  .corner {
    position: absolute;
    top: var(--_gap);
    right: var(--_gap);
  }
  .pad,
  .bar {
    align-self: end;
  }
  @container (max-width: 699px) or (max-height: 439px) {
    .frame {
      --_gap: 6px;
      --_head: 44px;
      --_across: 28.2;
      --_spacing: 40px;
      --_panel-width: calc(var(--_unit) * 3.6);
    }
    .sides {
      gap: 8px;
    }
    ${narrowSide}
    /* A low, wide box has room for two full wells, unless the thumbs' buttons need it. */
    .frame.touch {
      ${withSmallOpponent}
    }
    @container (max-aspect-ratio: 5 / 4) {
      .frame.against-bot:not(.rerun) {
        ${withSmallOpponent}
      }
    }
  }
  /* Under 14 px a cell, the panels are too narrow for captions that can be read. */
  @container (max-width: 434px) {
    .frame:is(.rerun, :not(.against-bot)) {
      ${withoutCaptions}
    }
  }
  @container (max-width: 219px) or (max-height: 349px) {
    .frame {
      ${withoutCaptions}
    }
  }
  /* A phone on its side: the thumbs' buttons go in the corners. */
  @container (min-width: 540px) and (max-height: 439px) {
    .box .frame.touch {
      --_below: 0px;
      --_cluster-width: min(200px, 50cqw - var(--_unit) * 7.1 - 18px);
    }
    /* The bot's well has the room above the right thumb. */
    .box .frame.touch {
      --_small: round(down, min((100cqh - var(--_head) - 120px) / var(--_rows), var(--_unit) * 0.48), 1px);
      --_foot: 0px;
    }
    .box .touch .player1.side {
      inset: 0 auto auto calc(100% + 12px);
      width: calc(var(--_step) * 10.5 + 4px);
    }
    .pad {
      position: absolute;
      inset: auto var(--_gap) var(--_gap);
      pointer-events: none;
    }
  }
`;
