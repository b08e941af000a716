import { ghost, toGrid, type GameState, type Lock, type Tetromino } from '../../engine/index.js';
import { COLUMNS } from '../../engine/shapes.js';
import { REDUCED_MOTION } from '../../page/listen.js';
import { tileClass } from '../shared/tiles.js';

function add(parent: Element, className: string, part = ''): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.className = className;
  if (part) element.setAttribute('part', part);
  return element;
}

const TRAIL_MS = 120;
const CLEARED_MS = 280;

const placeAt = (x: number, y: number) => `translate(${x * 100}%,${y * -100}%)`;

/** Four tiles on a layer of their own, one cell in size, so that a move is only a transform. */
class Sprite {
  readonly #element: HTMLElement;
  readonly #tiles: HTMLElement[];
  #look = '';
  #transform = '';

  constructor(parent: Element, className: string, part: string) {
    this.#element = add(parent, `sprite ${className}`);
    this.#element.hidden = true;
    this.#tiles = [0, 1, 2, 3].map(() => add(this.#element, '', part));
  }

  draw(piece: Tetromino | null): void {
    const look = piece ? piece.shape + piece.rotation + piece.colour : '';
    if (!look !== !this.#look) this.#element.hidden = !piece;
    const turned = look !== this.#look;
    this.#look = look;
    if (!piece) return;
    const { left, bottom } = piece.bounds;
    if (turned) {
      piece.cells.forEach(([x, y], index) => {
        this.#tiles[index]!.className = tileClass(piece.colour, [x - left, y - bottom]);
      });
    }
    const transform = placeAt(left, bottom);
    if (transform !== this.#transform) this.#element.style.transform = this.#transform = transform;
  }
}

/** Draws the well straight into the DOM, in the task of the key press: the stack only when a piece locks. */
export class WellPainter {
  readonly element = document.createElement('div');
  readonly #stack = add(this.element, 'stack');
  readonly #trail = add(this.element, 'sprite gone', 'trail');
  readonly #cleared: HTMLElement[] = [];
  readonly #ghost = new Sprite(this.element, 'ghost', 'ghost');
  readonly #piece = new Sprite(this.element, 'falling', 'tile');
  #drawn: GameState | null = null;
  #trailTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.element.className = 'cells';
  }

  /** Says whether a piece has just locked, as opposed to a jump to another game or time. */
  draw(state: GameState | null, headroom: number): boolean {
    const before = this.#drawn;
    const sameGame = state?.options === before?.options;
    const restacked = !sameGame || state?.lastLock !== before?.lastLock;
    const locked = sameGame && !!state && state.pieces === before!.pieces + 1;
    this.#drawn = state;
    if (restacked) this.#drawStack(state ? toGrid(state, { rows: state.options.rows + headroom }) : []);
    if (restacked || state?.piece !== before?.piece) {
      this.#hideTrail();
      this.#piece.draw(state && state.piece);
      this.#ghost.draw(state && ghost(state));
    }
    if (locked && !matchMedia(REDUCED_MOTION).matches) this.#celebrate(state.lastLock!);
    return locked;
  }

  #drawStack(grid: (number | null)[][]): void {
    const rows = this.#stack.children;
    const height = grid.findLastIndex((row) => row.some((colour) => colour !== null)) + 1;
    while (rows.length < height) {
      const row = add(this.#stack, 'row');
      for (let x = 0; x < COLUMNS; x++) add(row, 'empty', 'tile');
    }
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < COLUMNS; x++) {
        const colour = grid[y]?.[x] ?? null;
        const className = colour === null ? 'empty' : `tile c${colour}`;
        const tile = rows[y]!.children[x]!;
        if (tile.className !== className) tile.className = className;
      }
    }
  }

  #celebrate({ piece, dropped, clearedRows }: Lock): void {
    const { left, right, top } = piece.bounds;
    if (dropped > 1) {
      // It does not fade: any animation costs the main thread five frames, and this one would run for every piece.
      this.#trail.className = `sprite trail c${piece.colour}`;
      this.#trail.style.transform = `${placeAt(left, top + 1)} scale(${right - left + 1},${Math.min(dropped, 6)})`;
      this.#trailTimer = setTimeout(() => this.#hideTrail(), TRAIL_MS);
    }
    clearedRows.forEach((row, index) => {
      const flash = (this.#cleared[index] ??= add(this.element, 'sprite cleared', 'cleared'));
      flash.style.transform = `${placeAt(0, row)} scaleX(${COLUMNS})`;
      flash.animate({ opacity: [1, 0] }, CLEARED_MS);
    });
  }

  #hideTrail(): void {
    clearTimeout(this.#trailTimer);
    this.#trail.classList.toggle('gone', true);
  }
}
