import { css, unsafeCSS } from 'lit';
import { SHAPES, type Cell } from '../../engine/shapes.js';
import type { Settings } from '../../game/settings.js';

/** The usual colours, then `arcade`'s levels 2 to 6: ember, lagoon, meadow, candy and neon. */
const PALETTES = [
  '22b8e0 f2c230 a45ee8 3cc46a ee505c 4a7bf5 f78f38',
  'f2703a f9a96b d6336c e8b923 b8502a f2829b e03131',
  '3d6fe8 6fd3e8 1596b5 7f9cf5 14b89a 5bb0f0 5a5fd6',
  '8bc931 c9a45c 2e9e57 d4d94a 6fcf97 a06f3c 708f2f',
  'f06cc0 b48cf5 f7a1c4 8a4fe0 c93ab5 ff7d8a 8f8ff0',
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

const PLACES = [1, 2, 3].map(
  (n) => `.x${n}{left:calc(${n}*var(--_cell))}.y${n}{bottom:calc(${n}*var(--_cell))}`,
);

export function paletteClass({ paletteByLevel }: Settings, level: number): string {
  return `palette${paletteByLevel ? level : 1}`;
}

/** For a tile of a piece, at a cell counted from the piece's own bottom left. */
export function tileClass(colour: number, [x, y]: Cell): string {
  return `tile c${colour} x${x} y${y}`;
}

/** A tile's colour is its `color`, so that a page's `::part(tile)` rule can use `currentColor`. */
export const tileStyles = css`
  .tile {
    position: absolute;
    bottom: 0;
    left: 0;
    width: var(--_cell);
    height: var(--_cell);
    border: solid transparent;
    border-width: 1px 1px 0 0;
    border-radius: var(--tetris-tile-radius, 16%);
    background: currentColor padding-box;
    box-shadow: var(
      --tetris-tile-shadow,
      inset 0 calc(var(--_cell) * -0.12) #0003,
      inset 0 0 0 1px #0002,
      inset 0 calc(var(--_cell) * 0.12) #fff5
    );
    forced-color-adjust: none;
    --_ink: var(--tetris-pattern, #000a);
  }
  .c7 {
    color: var(--tetris-filler, #8a90a8);
  }
  ${unsafeCSS(PLACES.join('') + PALETTES.map(paletteRules).join(''))}
  .patterns .c0 {
    background-image: linear-gradient(#0000 40%, var(--_ink) 0 60%, #0000 0);
  }
  .patterns .c1 {
    background-image: radial-gradient(#0000 25%, var(--_ink) 0 45%, #0000 0);
  }
  .patterns .c2 {
    background-image: radial-gradient(var(--_ink) 28%, #0000 0);
  }
  .patterns .c3 {
    background-image: linear-gradient(135deg, #0000 42%, var(--_ink) 0 58%, #0000 0);
  }
  .patterns .c4 {
    background-image: linear-gradient(45deg, #0000 42%, var(--_ink) 0 58%, #0000 0);
  }
  .patterns .c5 {
    background-image: linear-gradient(90deg, #0000 40%, var(--_ink) 0 60%, #0000 0);
  }
  .patterns .c6 {
    background-image: repeating-conic-gradient(var(--_ink) 0 25%, #0000 0 50%);
  }
  @media (forced-colors: active) {
    .tile {
      box-shadow: inset 0 0 0 1px CanvasText;
    }
  }
`;
