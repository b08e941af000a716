/** Writes a game as a fumen. */
import { encode, type EncodePage } from 'tetris-fumen/lib/encoder.js';
import { Field, Mino } from 'tetris-fumen/lib/field.js';
import { COLUMNS, SHAPES } from '../engine/shapes.js';
import { colourAt } from '../engine/stack.js';
import type { GameState } from '../engine/state.js';
import type { Tetromino } from '../engine/tetromino.js';
import { MAX_PAGES } from './fumen-code.js';

const ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

function checkHeight(y: number): void {
  if (y >= ROWS) throw new Error(`A fumen has ${ROWS} rows, and this stack is higher.`);
}

/** Rule sets turn about different centres, so a piece is found by its cells. */
function minoOf({ shape, cells, bounds }: Tetromino): Mino {
  checkHeight(bounds.top);
  const isPiece = (mino: Mino) =>
    mino.positions().every((at) => cells.some(([x, y]) => x === at.x && y === at.y));
  return ROTATIONS.flatMap((rotation) => cells.map(([x, y]) => new Mino(shape, rotation, x, y))).find(
    isPiece,
  )!;
}

/**
 * A state's stack. Its cells keep the letters that the last page `left`, since a fumen colours a piece by its shape,
 * which not every rule set does, and a field that differs would count as an edit.
 */
function fieldOf({ stack, lastLock }: GameState, left: Field): Field {
  const field = Field.create();
  const risen = lastLock?.risen ?? 0;
  for (let y = 0; y < stack.filled.length; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const colour = colourAt(stack, x, y);
      if (colour === null) continue;
      checkHeight(y);
      const known = y < risen ? '_' : left.at(x, y - risen);
      field.set(x, y, known === '_' ? (SHAPES[colour] ?? 'X') : known);
    }
  }
  return field;
}

/** Takes the game as each piece entered, and gives a page for each that locked. It throws if no fumen can hold them. */
export function writeFumen(entered: readonly GameState[]): string {
  const first = entered[0]!;
  const { columns } = first.options;
  if (columns !== COLUMNS) throw new Error(`A fumen has ${COLUMNS} columns, and this well has ${columns}.`);
  if (entered.length - 1 > MAX_PAGES) throw new Error(`A fumen holds up to ${MAX_PAGES} pieces.`);
  let left = Field.create();
  const pages = entered.slice(1).map(({ lastLock }, index): EncodePage => {
    const field = fieldOf(entered[index]!, left);
    const operation = minoOf(lastLock!.piece);
    left = field.copy();
    left.fill(operation, true);
    left.clearLine();
    return { field, operation };
  });
  return `v115@${encode(pages.length ? pages : [{ field: fieldOf(first, left) }])}`;
}
