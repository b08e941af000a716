import { paletteClass } from './palettes.js';
import { heightOf, type Picture, type PlacedPiece } from './picture.js';
import { tileClass, tilePart } from './tiles.js';

function add(parent: Element, className = ''): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  if (className) element.className = className;
  return element;
}

/** The class decides the part, so an element that has the class is left alone. */
function dress(element: Element, className: string, part = ''): void {
  if (element.className === className) return;
  element.className = className;
  if ((element.getAttribute('part') ?? '') !== part) element.setAttribute('part', part);
}

/** Four tiles on a layer of their own, one cell in size, so that a move is only a transform. */
class Sprite {
  readonly #element: HTMLElement;
  readonly #partOf: (colour: number) => string;
  readonly #tiles: HTMLElement[] = [];
  #transform = '';

  constructor(parent: Element, className: string, partOf: (colour: number) => string) {
    this.#element = add(parent, `sprite ${className}`);
    this.#partOf = partOf;
  }

  draw(piece: PlacedPiece | null): void {
    this.#element.toggleAttribute('hidden', !piece);
    if (!piece) return;
    const { cells, colour } = piece;
    const left = Math.min(...cells.map(([x]) => x));
    const bottom = Math.min(...cells.map(([, y]) => y));
    cells.forEach(([x, y], index) => {
      const tile = (this.#tiles[index] ??= add(this.#element));
      dress(tile, tileClass(colour, [x - left, y - bottom]), this.#partOf(colour));
    });
    const transform = `translate(${left * 100}%,${bottom * -100}%)`;
    if (transform !== this.#transform) this.#element.style.transform = this.#transform = transform;
  }
}

/** Draws pictures of a well straight into the DOM, in the task of the key press, and changes only what differs. */
export class WellPainter {
  readonly element = document.createElement('div');
  readonly #stack = add(this.element, 'stack');
  readonly #ghost = new Sprite(this.element, 'ghost', () => 'ghost');
  readonly #piece = new Sprite(this.element, 'falling', tilePart);
  /** `#cells[y][x]`, for as many rows as the stack has ever reached. */
  #cells: HTMLElement[][] = [];
  #drawn?: Picture;

  draw(picture: Picture, palette = 1): void {
    const before = this.#drawn;
    this.#drawn = picture;
    dress(this.element, `cells ${paletteClass(palette)}`);
    if (picture.grid !== before?.grid) this.#drawStack(picture);
    else if (picture.piece === before.piece) return;
    this.#piece.draw(picture.piece);
    this.#ghost.draw(picture.ghost);
  }

  #drawStack({ grid, highlights }: Picture): void {
    const columns = grid[0]?.length ?? 0;
    if (this.#cells[0]?.length !== columns) {
      this.#stack.replaceChildren();
      this.#cells = [];
    }
    const height = heightOf(grid);
    while (this.#cells.length < height) {
      const row = add(this.#stack, 'row');
      this.#cells.push(Array.from({ length: columns }, () => add(row)));
    }
    this.#cells.forEach((row, y) =>
      row.forEach((cell, x) => {
        const colour = grid[y]?.[x] ?? null;
        const highlight = highlights?.[y]?.[x] ? ' highlight' : '';
        if (colour === null) dress(cell, '');
        else dress(cell, `tile c${colour}${highlight}`, tilePart(colour) + highlight);
      }),
    );
  }
}
