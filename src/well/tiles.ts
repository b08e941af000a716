import { css, unsafeCSS } from 'lit';
import { SHAPES, type Cell } from '../engine/shapes.js';

/**
 * The usual colours, then `arcade`'s levels 2 to 6: ember, lagoon, meadow, candy and neon.
 * Any two colours of a palette are at least 10 apart in OKLab (×100).
 */
const PALETTES = [
  '22b8e0 f2c230 a45ee8 3cc46a ee505c 4a7bf5 f78f38',
  'f36e2d fea87c d1327a e2bd08 ae522d f3809d ea1b14',
  '177cf3 5fdae8 0092b3 9192f5 18b89a 1fb4f2 6454c9',
  '8cc712 cba352 00a96f d8da4b 6acfa1 a9682e 788605',
  'f367c3 c88efc f9a4cb 8b4fdf c939b4 ff777c 798ceb',
  'b5e61d ff2e88 00d9c0 ff6a00 2f8cff ffd400 c43dff',
];

function paletteRules(palette: string, index: number): string {
  const colours = palette.split(' ').map((hex, colour) => {
    const piece = `piece-${SHAPES[colour]!.toLowerCase()}`;
    const value = `var(--tetris-level-${index + 1}-${piece},var(--tetris-${piece},#${hex}))`;
    return `.palette${index + 1} .c${colour}{color:${value}}`;
  });
  return colours.join('');
}

const PLACES = [1, 2, 3].map((n) => `.x${n}{left:${n}00%}.y${n}{bottom:${n}00%}`);

/** The class that colours the tiles inside an element. Palettes count from 1. */
export function paletteClass(palette: number): string {
  return `palette${palette}`;
}

/** For a tile of a piece, at a cell counted from the piece's own bottom left. */
export function tileClass(colour: number, [x, y]: Cell): string {
  return `tile c${colour} x${x} y${y}`;
}

/**
 * A tile is placed and sized from a box of one cell. Its colour is its `color`,
 * so that a page's `::part(tile)` rule can use `currentColor`.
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
    background: padding-box currentColor;
    background-image:
      var(--_pattern, none), var(--tetris-tile-shine, linear-gradient(#fff5 12%, #0000 0 88%, #0003 0));
    box-shadow: var(--tetris-tile-shadow, inset 0 0 0 1px #0002);
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .patterns {
    --_ink: var(--tetris-pattern, #000a);
  }
  .c7 {
    color: var(--tetris-filler, #8a90a8);
  }
  ${unsafeCSS(PLACES.join('') + PALETTES.map(paletteRules).join(''))}
  .patterns .c0 {
    --_pattern: linear-gradient(#0000 40%, var(--_ink) 0 60%, #0000 0);
  }
  .patterns .c1 {
    --_pattern: radial-gradient(#0000 25%, var(--_ink) 0 45%, #0000 0);
  }
  .patterns .c2 {
    --_pattern: radial-gradient(var(--_ink) 28%, #0000 0);
  }
  .patterns .c3 {
    --_pattern: linear-gradient(135deg, #0000 42%, var(--_ink) 0 58%, #0000 0);
  }
  .patterns .c4 {
    --_pattern: linear-gradient(45deg, #0000 42%, var(--_ink) 0 58%, #0000 0);
  }
  .patterns .c5 {
    --_pattern: linear-gradient(90deg, #0000 40%, var(--_ink) 0 60%, #0000 0);
  }
  .patterns .c6 {
    --_pattern: repeating-conic-gradient(var(--_ink) 0 25%, #0000 0 50%);
  }
  @media (forced-colors: active) {
    .tile {
      box-shadow: inset 0 0 0 1px CanvasText;
    }
  }
`;
