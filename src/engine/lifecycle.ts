import { deal, NEXT_COUNT, nextColour } from './dealing.js';
import { dig } from './dig.js';
import { formOf, HIDDEN_ROWS, type Shape } from './shapes.js';
import { fits, fullRows, withoutRows, withPiece } from './stack.js';
import type { Draft } from './state.js';
import type { Tetromino } from './tetromino.js';

export function end(game: Draft, ending: 'topout' | 'goal'): void {
  game.over = true;
  game.ending = ending;
  game.piece = null;
}

export function place(game: Draft, piece: Tetromino): void {
  game.piece = piece;
  game.spin = 'none';
  game.upwardKicks = 0;
  game.setup.rules.locking.entered(game);
}

export function enter(game: Draft, shape: Shape, colour: number): void {
  const piece = game.setup.rules.entry(game, formOf(shape, 0), colour);
  if (fits(game.stack, piece.form, piece.x, piece.y)) place(game, piece);
  else end(game, 'topout');
}

export function enterNext(game: Draft): void {
  const { rules } = game.setup;
  if (rules.supply) return rules.supply(game);
  const shape = game.next[0]!;
  const colour = nextColour(game, 0);
  const next = Array<Shape>(NEXT_COUNT);
  for (let place = 1; place < NEXT_COUNT; place++) next[place - 1] = game.next[place]!;
  next[NEXT_COUNT - 1] = deal(game);
  game.next = next;
  enter(game, shape, colour);
}

function overflows({ stack, options }: Draft): boolean {
  return stack.filled.slice(options.rows + HIDDEN_ROWS).some(Boolean);
}

export function lock(game: Draft, dropped = 0): void {
  const { rules, goal, exchange } = game.setup;
  const piece = game.piece!;
  const stack = withPiece(game.stack, piece);
  const clearedRows = fullRows(stack);
  const rows = clearedRows.length;
  game.stack = rows ? withoutRows(stack, clearedRows) : stack;

  const clear = rules.score(game, rows);
  const risen = exchange ? exchange(game, clear) : dig(game, clearedRows);
  game.lastLock = { piece, clearedRows, dropped, clear, risen };
  game.score += clear.points;
  game.lines += rows;
  game.pieces++;
  if (rows >= 4) game.tetrises++;
  if (!goal.holdsLevel && !game.options.versus) {
    game.level = Math.min(rules.topLevel, Math.max(game.options.startLevel, rules.earnedLevel(game)));
  }
  game.piece = null;
  game.spin = 'none';
  game.turns = 0;
  game.canHold = true;

  if (goal.isReached(game)) end(game, 'goal');
  else if (piece.y + piece.form.bottom >= game.options.rows || (risen && overflows(game)))
    end(game, 'topout');
  else if (game.spawn === 'auto') enterNext(game);
}
