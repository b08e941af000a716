import { NEXT_COUNT } from '../dealing.js';
import { DRAW, randomBelow } from '../random.js';
import type { Form } from '../shapes.js';
import { fits } from '../stack.js';
import type { GameState } from '../state.js';
import { Tetromino } from '../tetromino.js';

/** An unturned piece spans its box, so `right + 1` is the box's width. */
function middleColumn({ stack }: GameState, form: Form): number {
  return Math.floor((stack.columns - (form.right + 1)) / 2);
}

export function topMiddle(game: GameState, form: Form, colour: number): Tetromino {
  return new Tetromino(form, colour, middleColumn(game, form), game.options.rows - 1 - form.top);
}

export function topRandomColumn(game: GameState, form: Form, colour: number): Tetromino {
  const pieceIndex = game.dealt - NEXT_COUNT - 1;
  const column = randomBelow(game.stack.columns - form.right, game.setup.seed, pieceIndex, DRAW.column);
  return new Tetromino(form, colour, column, game.options.rows - 1 - form.top);
}

/** Just above the visible rows, then one row down if both places are free. */
export function aboveMiddle(game: GameState, form: Form, colour: number): Tetromino {
  const { stack, options } = game;
  const x = middleColumn(game, form);
  const y = options.rows - form.bottom;
  return new Tetromino(form, colour, x, fits(stack, form, x, y) && fits(stack, form, x, y - 1) ? y - 1 : y);
}
