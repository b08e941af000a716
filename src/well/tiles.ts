import { css, unsafeCSS } from 'lit';
import { SHAPES, type Cell } from '../engine/shapes.js';
import { paletteStyles } from './palettes.js';

const PLACES = [1, 2, 3].map((n) => `.x${n}{left:${n}00%}.y${n}{bottom:${n}00%}`);

const PIECES = SHAPES.map((shape) => shape.toLowerCase());

const PICTURES = [...PIECES.map((piece) => `piece-${piece}`), 'filler'].map(
  (name, colour) => `.c${colour}{--_picture:var(--tetris-${name}-image)}`,
);

/** By colour. */
export const TILE_PARTS = [...PIECES, 'filler'].map((name) => `tile-${name}`);

export const tilePart = (colour: number): string => `tile ${TILE_PARTS[colour]}`;

/** For a tile of a piece, at a cell counted from the piece's own bottom left. */
export function tileClass(colour: number, [x, y]: Cell): string {
  return `tile c${colour} x${x} y${y}`;
}

/**
 * A tile is placed and sized from a box of one cell. Its colour is its `color`,
 * so that a page's `::part(tile)` rule can use `currentColor`. A picture lies over that colour, which so shows while
 * it loads, or if it fails.
 */
export const tileStyles = css`
  .tile {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: 100%;
    border: solid transparent;
    border-width: 1px 1px 0 0;
    border-radius: var(--tetris-tile-radius, 16%);
    background: padding-box center currentColor;
    background-image:
      var(--_pattern, none), var(--_picture, none),
      var(--tetris-tile-shine, linear-gradient(#fff5 12%, #0000 0 88%, #0003 0));
    background-size: auto, cover, auto;
    box-shadow: var(--tetris-tile-shadow, inset 0 0 0 1px #0002);
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .c7 {
    color: var(--tetris-filler, #8a90a8);
  }
  ${unsafeCSS(PLACES.join('') + PICTURES.join(''))}
  ${paletteStyles}
  @media (forced-colors: active) {
    .tile {
      box-shadow: inset 0 0 0 1px CanvasText;
    }
  }
`;
