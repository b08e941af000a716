import { FILLER_COLOUR, SHAPES, type Form, type Shape } from './shapes.js';
import type { Tetromino } from './tetromino.js';

/** The locked cells, from the floor up. Rows above the highest cell are left out. */
export interface Stack {
  readonly columns: number;
  /** A number a row, where bit x is set if column x is filled. */
  readonly filled: readonly number[];
  /** Three bits a cell and ten cells a number, so a row of a wider well takes two or three numbers. */
  readonly colours: readonly number[];
}

const CELLS_A_NUMBER = 10;

const numbersARow = (columns: number) => Math.ceil(columns / CELLS_A_NUMBER);
const colourIndex = (columns: number, x: number, y: number) =>
  y * numbersARow(columns) + Math.floor(x / CELLS_A_NUMBER);
const colourShift = (x: number) => 3 * (x % CELLS_A_NUMBER);

/** Builds a stack from rows of `.`, `X` and shape letters, given top to bottom. */
export function stackOf(rows: readonly string[], columns: number): Stack {
  const filled = padded([], rows.length);
  const colours = padded([], rows.length * numbersARow(columns));
  rows.forEach((row, fromTop) => {
    const y = rows.length - 1 - fromTop;
    [...row].forEach((mark, x) => {
      if (mark === '.') return;
      const colour = mark === 'X' ? FILLER_COLOUR : SHAPES.indexOf(mark as Shape);
      filled[y]! |= 1 << x;
      colours[colourIndex(columns, x, y)]! |= colour << colourShift(x);
    });
  });
  return { columns, filled, colours };
}

/** The walls and the floor count as filled. */
export function isFilled({ columns, filled }: Stack, x: number, y: number): boolean {
  return x < 0 || x >= columns || y < 0 || (y < filled.length && ((filled[y]! >> x) & 1) === 1);
}

export function colourAt(stack: Stack, x: number, y: number): number | null {
  if (!isFilled(stack, x, y)) return null;
  return (stack.colours[colourIndex(stack.columns, x, y)]! >> colourShift(x)) & 7;
}

export function isEmpty(stack: Stack): boolean {
  return !stack.filled.some(Boolean);
}

/** Whether `form` fits with its box at (x, y). The hottest code in the engine: it allocates nothing. */
export function fits({ columns, filled }: Stack, form: Form, x: number, y: number): boolean {
  const left = x + form.left;
  const bottom = y + form.bottom;
  if (left < 0 || bottom < 0 || x + form.right >= columns) return false;
  const rows = Math.min(form.masks.length, filled.length - bottom);
  for (let row = 0; row < rows; row++) {
    if (filled[bottom + row]! & (form.masks[row]! << left)) return false;
  }
  return true;
}

export function isResting(stack: Stack, piece: Tetromino): boolean {
  return !fits(stack, piece.form, piece.x, piece.y - 1);
}

/** How far the piece can fall, up to `most` rows. */
export function dropDistance(stack: Stack, { form, x, y }: Tetromino, most = y + form.bottom): number {
  let distance = Math.min(most, Math.max(0, y + form.bottom - stack.filled.length));
  while (distance < most && fits(stack, form, x, y - distance - 1)) distance++;
  return distance;
}

/** A copy of at least that length, filled up with zeros. Rows are made at their full length, which measures faster. */
function padded(numbers: readonly number[], least: number): number[] {
  const copy = Array<number>(Math.max(least, numbers.length));
  for (let index = 0; index < copy.length; index++)
    copy[index] = index < numbers.length ? numbers[index]! : 0;
  return copy;
}

export function withPiece(stack: Stack, { form, colour, x, y }: Tetromino): Stack {
  const { columns } = stack;
  const filled = padded(stack.filled, y + form.top + 1);
  const colours = padded(stack.colours, filled.length * numbersARow(columns));
  for (const cell of form.cells) {
    filled[y + cell[1]]! |= 1 << (x + cell[0]);
    colours[colourIndex(columns, x + cell[0], y + cell[1])]! |= colour << colourShift(x + cell[0]);
  }
  return { columns, filled, colours };
}

export function fullRows({ columns, filled }: Stack): number[] {
  const rows: number[] = [];
  for (let y = 0; y < filled.length; y++) if (filled[y] === (1 << columns) - 1) rows.push(y);
  return rows;
}

/** `rows` go from the floor up, and each has `width` numbers. */
function without(numbers: readonly number[], rows: readonly number[], width: number): number[] {
  const left = Array<number>(numbers.length - rows.length * width);
  for (let index = 0, gone = 0; index < left.length; index++) {
    while (gone < rows.length && index + gone * width === rows[gone]! * width) gone++;
    left[index] = numbers[index + gone * width]!;
  }
  return left;
}

export function withoutRows({ columns, filled, colours }: Stack, rows: readonly number[]): Stack {
  return { columns, filled: without(filled, rows, 1), colours: without(colours, rows, numbersARow(columns)) };
}

/** Lifts the stack on a row of filler that has one hole. */
export function withGarbageRow({ columns, filled, colours }: Stack, hole: number): Stack {
  const row = stackOf([`${'X'.repeat(hole)}.`.padEnd(columns, 'X')], columns);
  return { columns, filled: [...row.filled, ...filled], colours: [...row.colours, ...colours] };
}
