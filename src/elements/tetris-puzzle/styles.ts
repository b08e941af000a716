import { css } from 'lit';
import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { articleStyles } from '../styles/article.js';
import { buttonStyles } from '../styles/buttons.js';
import { stepStyles } from '../styles/steps.js';
import { themeStyles } from '../styles/theme.js';
import { controlStyles } from './control-styles.js';
import { sidewaysStyles } from './sideways-styles.js';

const puzzleStyles = css`
  .root {
    --_frame-width: max(420px, var(--_columns) * 20px + 220px);
    --_least-width: 240px;
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_background);
  }
  .solved {
    --_verdict: light-dark(#15753a, #5be08c);
  }
  .notSolved {
    --_verdict: light-dark(#c2283a, #ff8f98);
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 12px;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 12px;
    font-size: 16px;
    font-weight: 700;
    text-align: center;
  }
  .target {
    --_cell: round(down, clamp(4px, 80px / var(--_rows), 11px), 1px);
    flex: none;
    height: calc(var(--_cell) * var(--_rows));
    margin: 0;
  }
  /* A narrow well keeps the cells of a usual one, and a tall one fits the screen. */
  .panels {
    --_side: max(58px, 150cqw / max(10, var(--_columns)));
    --_room: calc(100cqw - 24px);
    --_height: 64svh;
    --_across: calc((var(--_room) - var(--_sides) * (var(--_side) + 6px)) / max(10, var(--_columns)));
    --_size: max(
      3px,
      round(down, min(var(--_across), max(26px, 6.2cqw), var(--_height) / var(--_rows)), 1px)
    );
    --_preview-width: 0px;
    --_padding: 8px 3px;
    --_place-height: calc(var(--_side) * 0.5);
    display: grid;
    grid-template: calc(var(--_size) * var(--_rows)) / auto calc(var(--_size) * var(--_columns)) auto;
    justify-content: center;
  }
  /* Capitals are too wide for the captions in some languages. */
  @container (width < 420px) {
    .panels {
      --_capitals: none;
    }
  }
  .sheet:has(.stepping) {
    --_piece-mark: '';
  }
  .menu:not(:has(.stepping)) .panels {
    cursor: pointer;
  }
  tetris-preview {
    --_font: 12px;
    grid-row: 1;
    align-self: start;
    width: var(--_side);
    max-height: calc(var(--_size) * var(--_rows));
  }
  tetris-preview::part(label) {
    text-align: center;
  }
  .hold {
    margin-right: 6px;
  }
  .next {
    grid-column: 3;
    margin-left: 6px;
  }
  tetris-board,
  .verdict {
    grid-area: 1 / 2;
  }
  tetris-board {
    height: 100%;
    border-radius: calc(var(--_radius) * 0.6);
  }
  /* Nothing falls, so only this tells which puzzle has the keys and the swipes. */
  .playing tetris-board {
    box-shadow: 0 0 0 1px var(--_accent);
  }
  :is(.solved, .notSolved) tetris-board {
    --tetris-focus: var(--_verdict);
    box-shadow: 0 0 0 2px var(--_verdict);
  }
  /* High in the well, so that what went wrong stays in sight. */
  .verdict {
    z-index: 2;
    place-self: start center;
    margin-top: var(--_size);
    padding: 7px 18px;
    border-radius: calc(var(--_radius) * 2);
    background: var(--_verdict);
    color: light-dark(#fff, #12141d);
    font-size: 18px;
    font-weight: 700;
    white-space: nowrap;
    outline: 1px solid transparent;
    pointer-events: none;
    animation: arrive 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .verdict {
      animation: none;
    }
  }
`;

export const styles = [
  themeStyles,
  buttonStyles,
  tileStyles,
  wellStyles,
  articleStyles,
  stepStyles,
  puzzleStyles,
  controlStyles,
  sidewaysStyles,
];
