import { css } from 'lit';

/** For a `.frame` whose cells are too small for captions that can be read. */
export const withoutCaptions = css`
  --_hold-height: calc(var(--_unit) * 2.2);
  --_foot: 0px;
  .stat,
  & tetris-preview::part(label) {
    display: none;
  }
`;

/** Both previews on one side of the well, with `--_foot` under them. */
export const narrowSide = css`
  .side {
    grid-template:
      'meter board hold' calc(var(--_hold-height) + 6px)
      'meter board next' minmax(0, 1fr)
      'meter board stat' var(--_foot, 48px)
      / calc(var(--_step) * 0.5 + 4px) calc(var(--_step) * 10) calc(var(--_panel-width) + 6px);
  }
  tetris-preview.hold {
    margin: 0 0 6px 6px;
  }
`;

/** A well between its hold and its queue. The `.frame` around it sets `--_rows`, and `--_unit` for a cell. */
export const sideLayoutStyles = css`
  .frame {
    --_panel-width: calc(var(--_unit) * 3.4);
    --_hold-height: calc(var(--_unit) * 2.2 + 20px);
    --_padding: calc(var(--_unit) * 0.25);
    --_place-height: calc(var(--_unit) * 1.7);
    --_preview-width: 0;
    --_edge: transparent;
  }
  .side {
    --_step: var(--_unit);
    display: grid;
    flex: none;
    grid-template:
      'hold meter board next' var(--_hold-height)
      '. meter board next' 1fr
      '. meter board stat' calc(var(--_step) * 8)
      / var(--_panel-width) calc(var(--_step) * 0.5 + 6px) calc(var(--_step) * 10) calc(
        var(--_panel-width) + 6px
      );
    height: calc(var(--_step) * var(--_rows));
    contain: layout;
  }
  tetris-board,
  .verdict,
  .attack {
    grid-area: board;
  }
  tetris-board {
    height: calc(var(--_step) * var(--_rows));
  }
  tetris-preview,
  .stat {
    --_font: clamp(10px, var(--_unit) * 0.65, 18px);
    --_capitals: none;
    overflow: clip;
    font-size: var(--_font);
  }
  tetris-preview.hold {
    grid-area: hold;
  }
  .meter {
    grid-area: meter;
  }
  tetris-preview.next {
    grid-area: next;
    margin-left: 6px;
    contain: size;
  }
  .stat {
    grid-area: stat;
  }
`;
