import { css } from 'lit';
import { narrowSide, withoutCaptions } from '../../ui/side/layout-styles.js';

/**
 * The own side is sized in cells, and `.others` is the box that the small wells may fill: beside it in a wide
 * frame, and in an upright one under its queue, or above it where there is height to spare.
 */
export const layoutStyles = css`
  .box {
    --_width: 920px;
  }
  .frame {
    --_gap: 10px;
    --_head: clamp(44px, 7cqmin, 80px);
    --_below: 0px;
    /* Cells across the side and the least that the others get, and the pixels that gaps take beside them. */
    --_across: 26;
    --_spacing: 56px;
    --_height: calc(100cqh - var(--_head) - var(--_below) - 2 * var(--_gap));
    --_tallest: calc(var(--_height) / var(--_rows));
    --_unit: round(down, min(var(--_tallest), (100cqw - var(--_spacing)) / var(--_across)), 1px);
    display: grid;
    grid-template: var(--_head) minmax(0, 1fr) var(--_below) / minmax(0, 1fr);
    padding: var(--_gap);
  }
  .frame.touch {
    --_below: 106px;
  }
  .wells {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(2 * var(--_gap));
  }
  .no-hold {
    --_hold-height: 0px;
  }
  tetris-preview.next {
    max-height: calc(var(--_previews) * (var(--_place-height) + 4px) + var(--_unit) + 16px);
  }
  .others {
    display: grid;
    flex: 0 1 calc(var(--_others) * var(--_unit) * 11);
    place-content: center;
    height: calc(var(--_unit) * var(--_rows));
    contain: size layout;
  }
  .watches .others {
    flex: 1;
    height: 100%;
  }
  .pad {
    align-self: end;
  }
  @container (max-width: 699px) or (max-height: 439px) {
    .frame {
      --_gap: 6px;
    }
  }
  @container (max-aspect-ratio: 1) {
    ${narrowSide}
    .frame {
      --_across: 14.1;
      --_spacing: calc(2 * var(--_gap) + 10px);
      --_panel-width: calc(var(--_unit) * 3.6);
      --_place-length: 18px;
      --_corner-height: calc(var(--_unit) * 8);
      /* The figure's caption may take two lines. */
      --_figure-height: clamp(44px, var(--_unit) * 2.7, 72px);
      --_foot: calc(var(--_corner-height) + var(--_figure-height));
    }
    .stat {
      align-content: start;
      margin: 4px 0 0 6px;
    }
    .frame:not(.watches, .looks-on) .others {
      position: absolute;
      right: calc(50% - var(--_unit) * 7.05 - 5px);
      bottom: calc(50% - var(--_unit) * var(--_rows) / 2);
      align-content: end;
      width: var(--_panel-width);
      height: var(--_corner-height);
    }
    /* One who is out keeps a small well, over the others. */
    .looks-on {
      --_tallest: calc(var(--_height) * 0.3 / var(--_rows));
      ${withoutCaptions}
      .wells {
        flex-direction: column;
      }
      .others {
        flex: 1;
        width: 100%;
      }
    }
  }
  @container (max-aspect-ratio: 1 / 2) {
    .frame.touch {
      --_tallest: calc((var(--_height) - 96px) / var(--_rows));
      --_foot: var(--_figure-height);
      .wells {
        flex-direction: column-reverse;
        gap: var(--_gap);
      }
      .wells > .others {
        position: static;
        flex: 1;
        align-content: center;
        width: 100%;
      }
    }
  }
  @container (max-width: 219px) or (max-height: 299px) {
    .frame {
      ${withoutCaptions}
    }
  }
  /* A phone on its side: the well has the whole height, with the header and the others over the thumbs. */
  @container (min-width: 540px) and (max-height: 439px) {
    .frame.touch {
      --_head: 0px;
      --_below: 0px;
      --_flank: calc(50cqw - var(--_unit) * 8.65 - 18px);
      --_cluster-width: min(200px, var(--_flank));
      --_across: 17.3;
      --_spacing: 300px;
      .head {
        --_head: 44px;
        --_under-notice: visible;
        position: absolute;
        inset: var(--_gap) auto auto var(--_gap);
        grid-template: 'round button' var(--_head) 'clock clock' var(--_head) / minmax(0, 1fr) auto;
        width: var(--_flank);
      }
      .head-clock {
        justify-self: start;
        justify-items: start;
      }
      .head-notice {
        grid-area: 3 / 1 / 4 / 3;
        margin: 4px;
      }
      .room-notice {
        height: auto;
        text-align: start;
        white-space: normal;
      }
      .wells {
        grid-row: 2;
      }
      .others {
        position: absolute;
        inset: 0 0 auto auto;
        width: var(--_flank);
        height: calc(100% - 106px);
      }
      .pad {
        position: absolute;
        inset: auto var(--_gap) var(--_gap);
        pointer-events: none;
      }
    }
  }
`;
