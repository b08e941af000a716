import { NEXT_COUNT } from '../dealing.js';
import { DRAW, randomBelow } from '../random.js';
import { COLUMNS, type Form } from '../shapes.js';
import { fits } from '../stack.js';
import type { GameState } from '../state.js';
import { Tetromino } from '../tetromino.js';

function middleColumn(form: Form): number {
  return form.shape === 'O' ? 4 : 3;
}

export function topMiddle(game: GameState, form: Form, colour: number): Tetromino {
  return new Tetromino(form, colour, middleColumn(form), game.options.rows - 1 - form.top);
}

export function topRandomColumn(game: GameState, form: Form, colour: number): Tetromino {
  const pieceIndex = game.dealt - NEXT_COUNT - 1;
  const column = randomBelow(COLUMNS - form.right, game.setup.seed, pieceIndex, DRAW.column);
  return new Tetromino(form, colour, column, game.options.rows - 1 - form.top);
}

/** Just above the visible rows, then one row down if both places are free. */
export function aboveMiddle({ stack, options }: GameState, form: Form, colour: number): Tetromino {
  const x = middleColumn(form);
  const y = options.rows - form.bottom;
  return new Tetromino(form, colour, x, fits(stack, form, x, y) && fits(stack, form, x, y - 1) ? y - 1 : y);
}
