import type { Cell } from '../engine/index.js';
import type { Grid, Picture, PlacedPiece } from './picture.js';
import { paletteClass, tileClass } from './tiles.js';

const TRAIL_MS = 120;
const LONGEST_TRAIL = 6;
const CLEARED_MS = 280;

function add(parent: Element, className: string, part = ''): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.className = className;
  if (part) element.setAttribute('part', part);
  return element;
}

function setClass(element: Element, className: string): void {
  if (element.className !== className) element.className = className;
}

const placeAt = (x: number, y: number) => `translate(${x * 100}%,${y * -100}%)`;

function boundsOf(cells: readonly Cell[]) {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

/** Four tiles on a layer of their own, one cell in size, so that a move is only a transform. */
class Sprite {
  readonly #element: HTMLElement;
  readonly #tiles: HTMLElement[];
  #transform = '';

  constructor(parent: Element, className: string, part: string) {
    this.#element = add(parent, `sprite ${className}`);
    this.#tiles = [0, 1, 2, 3].map(() => add(this.#element, '', part));
  }

  draw(piece: PlacedPiece | null): void {
    this.#element.toggleAttribute('hidden', !piece);
    if (!piece) return;
    const { cells, colour } = piece;
    const { left, bottom } = boundsOf(cells);
    cells.forEach(([x, y], index) =>
      setClass(this.#tiles[index]!, tileClass(colour, [x - left, y - bottom])),
    );
    const transform = placeAt(left, bottom);
    if (transform !== this.#transform) this.#element.style.transform = this.#transform = transform;
  }
}

/** Draws pictures of a well straight into the DOM, in the task of the key press, and changes only what differs. */
export class WellPainter {
  readonly element = document.createElement('div');
  readonly #stack = add(this.element, 'stack');
  readonly #trail = add(this.element, 'sprite gone', 'trail');
  readonly #flashes: HTMLElement[] = [];
  readonly #ghost = new Sprite(this.element, 'ghost', 'ghost');
  readonly #piece = new Sprite(this.element, 'falling', 'tile');
  #drawn?: Picture;
  #trailTimer?: ReturnType<typeof setTimeout>;

  draw(picture: Picture, palette = 1): void {
    const before = this.#drawn;
    this.#drawn = picture;
    setClass(this.element, `cells ${paletteClass(palette)}`);
    if (picture.grid !== before?.grid) this.#drawStack(picture.grid);
    else if (picture.piece === before.piece) return;
    this.#hideTrail();
    this.#piece.draw(picture.piece);
    this.#ghost.draw(picture.ghost);
  }

  /** A streak behind a piece that has dropped that many rows. */
  showTrail({ cells, colour }: PlacedPiece, rows: number): void {
    const { left, right, top } = boundsOf(cells);
    // It does not fade: any animation costs the main thread five frames, and this one would run for every piece.
    this.#trail.className = `sprite trail c${colour}`;
    this.#trail.style.transform = `${placeAt(left, top + 1)} scale(${right - left + 1},${Math.min(rows, LONGEST_TRAIL)})`;
    this.#trailTimer = setTimeout(() => this.#hideTrail(), TRAIL_MS);
  }

  flashRows(rows: readonly number[]): void {
    rows.forEach((row, index) => {
      const flash = (this.#flashes[index] ??= add(this.element, 'sprite cleared', 'cleared'));
      flash.style.transform = `${placeAt(0, row)} scaleX(var(--_columns))`;
      flash.animate({ opacity: [1, 0] }, CLEARED_MS);
    });
  }

  #drawStack(grid: Grid): void {
    const rows = this.#stack.children;
    const columns = grid[0]?.length ?? 0;
    const height = grid.findLastIndex((row) => row.some((colour) => colour !== null)) + 1;
    if (rows[0]?.children.length !== columns) this.#stack.replaceChildren();
    while (rows.length < height) {
      const row = add(this.#stack, 'row');
      for (let x = 0; x < columns; x++) add(row, 'empty', 'tile');
    }
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < columns; x++) {
        const colour = grid[y]?.[x] ?? null;
        setClass(rows[y]!.children[x]!, colour === null ? 'empty' : `tile c${colour}`);
      }
    }
  }

  #hideTrail(): void {
    clearTimeout(this.#trailTimer);
    this.#trail.classList.toggle('gone', true);
  }
}
