import { css } from 'lit';
import { ROOMY, WIDE } from './box-size.js';

const roomy = css`(min-width: ${ROOMY.width}px) and (min-height: ${ROOMY.height}px)`;
const wide = css`(min-width: ${WIDE.width}px) and (min-height: ${WIDE.height}px)`;
/** A screen on end, on which one side is long enough for every panel. */
const towering = css`(min-height: 1100px) and (max-aspect-ratio: 2 / 3)`;

const queueInARow = css`
  --_queue-flow: row;
  --_place-rows: 1;
  --_place-length: 42px;
`;

/** The figures and the coming pieces lie above the well, which then has the whole width. */
const strip = css`
  --_after: 0;
  --_above: 50px;
  --_least-height: 0px;
  min-width: min(100%, 20em);
  &:has(tetris-preview) {
    --_above: calc(max(var(--_target, 0px), 42px) + 64px);
  }
  &.timed {
    --_level: none;
    --_target-place: none;
  }
  .sides {
    --_minor: none;
    --_score-width: 5em;
    --_score-size: 1.3em;
    --_stat-width: 2.8em;
    ${queueInARow}
    --_place-height: 1.9em;
    flex-flow: row wrap;
    align-content: space-between;
    grid-area: strip;
    justify-self: center;
    width: max(100%, min(100cqw - 2 * var(--_gap), 19em));
    gap: 0 4px;
    margin: 0 0 4px;
    container: none;
  }
  .sides::before {
    content: '';
    order: 2;
    width: 100%;
  }
  & tetris-stats {
    flex: 1 1 0;
  }
  &:not(.timed) tetris-clock,
  .more span {
    display: none;
  }
  .more {
    order: 1;
    width: var(--_target, 2.43em);
    margin: 0;
  }
  .column > tetris-preview {
    --_padding: 2px 4px 4px;
    order: 3;
    flex: 1 1 0;
  }
  .column > .hold:has(~ *) {
    flex: 0 0 3.9em;
  }
`;

/** What the frame does with other boxes than a narrow one. No comma lists, which WebKit drops. */
export const arrangements = css`
  .frame:not(.touch) {
    --_corner: block;
  }
  @container box (min-width: 240px) and (max-width: ${ROOMY.width - 1}px) and (max-aspect-ratio: 1 / 2) {
    .sided:not(.touch, .rivalled) {
      ${strip}
    }
    /* The buttons take the same height from every box, so a small one must be the taller. */
    @container box (max-aspect-ratio: 5 / 12) or ((max-aspect-ratio: 10 / 21) and (min-height: 800px)) {
      .sided.touch:not(.rivalled) {
        ${strip}
      }
    }
  }
  /* A side each way. */
  @container box ((min-width: 400px) and (max-height: ${ROOMY.height - 1}px)) or (${roomy} and (not (${towering}))) {
    .two {
      --_before: 1;
      --_side: clamp(88px, var(--_spare) / 2 - var(--_gap), 13em);
      --_hold-order: 0;
      --_each-side: flex;
    }
    .two .sides {
      display: contents;
      container: none;
    }
    .two .side {
      container: side / size;
    }
  }
  /* A phone on its side: the thumbs' buttons go in the corners, under the side panels. */
  @container box (min-width: 480px) and (max-height: ${ROOMY.height - 1}px) {
    .touch {
      --_before: 1;
      --_after: 1;
      --_below: 0px;
      --_side: clamp(138px, var(--_spare) / 2 - var(--_gap), 320px);
    }
    .touch > .sides {
      --_place-height: 2.2em;
      ${queueInARow}
      --_hold-order: 0;
      display: contents;
      container: none;
    }
    .touch .side {
      display: flex;
      margin-bottom: 104px;
      container: side / size;
    }
    .touch .first > :first-child > * {
      align-self: end;
      width: min(100%, 14em);
    }
    .touch .more {
      align-self: end;
      padding-inline: 0.8em;
    }
    .touch > .pad {
      --_cluster-width: min(var(--_side), 220px);
      grid-row: 2;
      width: 100%;
      pointer-events: none;
    }
  }
  /* Every panel. */
  @container box (${roomy}) or (${wide}) {
    .full .sided {
      --_gap: 0.86em;
      --_side: clamp(11.7em, var(--_spare) / (var(--_before) + 1) - var(--_gap), 18em);
      --_least-height: 43em;
    }
    .full .sides {
      --_capitals: uppercase;
      --_padding: 0.4em 0.7em;
      --_stat-gap: 0.5em;
      --_score-size: 2.6em;
      --_stat-flow: row;
      --_stat-spread: space-between;
      --_stat-align: center;
      --_stat-width: 100%;
      --_score-width: 100%;
      --_race-align: end;
      --_place-height: 2.6em;
    }
    .full tetris-preview {
      --_padding: 0.7em;
    }
    .frame:has(tetris-controls.extra) {
      --_corner: none;
    }
    .column > .extra {
      display: block;
      flex: 0 1 auto;
    }
    .column > tetris-messages.extra {
      flex-shrink: 1000;
      min-height: 4.4em;
      margin-top: auto;
    }
    .frame .more {
      display: none;
    }
    .full .column > .next {
      flex-shrink: 2;
    }
    @container box ${towering} {
      .full .hold {
        order: -1;
      }
      .full tetris-preview {
        --_place-height: 4em;
      }
    }
  }
  /* Two columns each way: what play needs is next to the well. */
  @container box ${wide} and (min-aspect-ratio: 3 / 2) {
    .full .two.has-extras {
      --_least-side: 23em;
      --_side: clamp(22em, var(--_spare) / 2 - var(--_gap), 36em);
      .side {
        flex-direction: row;
        gap: var(--_gap);
      }
      .first {
        flex-direction: row-reverse;
      }
      .column {
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 0.3em;
        min-width: 0;
      }
      .column:first-child {
        flex: 0 0 max(10em, 36%);
      }
      .column + .column {
        --_card: var(--_panel);
        --_padding: 0.7em 1em;
        gap: var(--_gap);
      }
      .extra:first-child {
        flex-grow: 1;
      }
      tetris-preview {
        --_place-height: 3.3em;
      }
    }
  }
`;
