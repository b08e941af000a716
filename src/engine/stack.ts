import { COLUMNS, FILLER_COLOUR, SHAPES, type Form, type Shape } from './shapes.js';
import type { Tetromino } from './tetromino.js';

/** The locked cells, a number a row from the floor up. Rows above the highest cell are left out. */
export interface Stack {
  /** Bit x is set where column x is filled. */
  readonly filled: readonly number[];
  /** Three bits a column. */
  readonly colours: readonly number[];
}

const FULL_ROW = (1 << COLUMNS) - 1;

/** Builds a stack from rows of `.`, `X` and shape letters, given top to bottom. */
export function stackOf(rows: readonly string[]): Stack {
  const filled: number[] = [];
  const colours: number[] = [];
  for (let y = 0; y < rows.length; y++) {
    filled[y] = colours[y] = 0;
    [...rows[rows.length - 1 - y]!].forEach((mark, x) => {
      if (mark === '.') return;
      filled[y]! |= 1 << x;
      colours[y]! |= (mark === 'X' ? FILLER_COLOUR : SHAPES.indexOf(mark as Shape)) << (3 * x);
    });
  }
  return { filled, colours };
}

/** The walls and the floor count as filled. */
export function isFilled({ filled }: Stack, x: number, y: number): boolean {
  return x < 0 || x >= COLUMNS || y < 0 || (y < filled.length && ((filled[y]! >> x) & 1) === 1);
}

export function colourAt(stack: Stack, x: number, y: number): number | null {
  return isFilled(stack, x, y) ? (stack.colours[y]! >> (3 * x)) & 7 : null;
}

export function isEmpty(stack: Stack): boolean {
  return !stack.filled.some(Boolean);
}

/** Whether `form` fits with its box at (x, y). The hottest code in the engine: it allocates nothing. */
export function fits({ filled }: Stack, form: Form, x: number, y: number): boolean {
  const left = x + form.left;
  const bottom = y + form.bottom;
  if (left < 0 || bottom < 0 || x + form.right >= COLUMNS) return false;
  const rows = Math.min(form.masks.length, filled.length - bottom);
  for (let row = 0; row < rows; row++) {
    if (filled[bottom + row]! & (form.masks[row]! << left)) return false;
  }
  return true;
}

export function isResting(stack: Stack, piece: Tetromino): boolean {
  return !fits(stack, piece.form, piece.x, piece.y - 1);
}

export function dropDistance(stack: Stack, { form, x, y }: Tetromino): number {
  let distance = Math.max(0, y + form.bottom - stack.filled.length);
  while (fits(stack, form, x, y - distance - 1)) distance++;
  return distance;
}

export function withPiece(stack: Stack, { form, colour, x, y }: Tetromino): Stack {
  const filled = stack.filled.slice();
  const colours = stack.colours.slice();
  while (filled.length <= y + form.top) {
    filled.push(0);
    colours.push(0);
  }
  for (const cell of form.cells) {
    filled[y + cell[1]]! |= 1 << (x + cell[0]);
    colours[y + cell[1]]! |= colour << (3 * (x + cell[0]));
  }
  return { filled, colours };
}

export function fullRows({ filled }: Stack): number[] {
  const rows: number[] = [];
  for (let y = 0; y < filled.length; y++) if (filled[y] === FULL_ROW) rows.push(y);
  return rows;
}

export function withoutRows({ filled, colours }: Stack, rows: readonly number[]): Stack {
  const stays = (_: number, y: number) => !rows.includes(y);
  return { filled: filled.filter(stays), colours: colours.filter(stays) };
}
