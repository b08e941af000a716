import type { Action, GravitySwitch } from './actions.js';
import { end, enter, enterNext, lock } from './lifecycle.js';
import { switchGravity } from './practice.js';
import { formOf, HIDDEN_ROWS, type Form, type Shape } from './shapes.js';
import { dropDistance, fits } from './stack.js';
import type { Draft } from './state.js';
import type { Tetromino } from './tetromino.js';

/** Under an overhang, unlimited upward kicks could keep a piece in the air for ever. */
const MAX_UPWARD_KICKS = 15;

const MIRRORED: Partial<Record<Shape, Shape>> = { J: 'L', L: 'J', S: 'Z', Z: 'S', T: 'T' };

function settle(game: Draft, piece: Tetromino): true {
  game.piece = piece;
  if (game.setup.rules.locking.moved(game)) lock(game);
  return true;
}

/** Only a change of form can take a piece higher, so only that looks at the top of the well. */
function fitsAs(game: Draft, form: Form, x: number, y: number): boolean {
  return y + form.top < game.options.rows + HIDDEN_ROWS && fits(game.stack, form, x, y);
}

function shift(game: Draft, piece: Tetromino, dx: number): boolean {
  if (!fits(game.stack, piece.form, piece.x + dx, piece.y)) return false;
  game.spin = 'none';
  return settle(game, piece.moved(dx, 0));
}

function turn(game: Draft, piece: Tetromino, quarters: number): boolean {
  if (piece.shape === 'O') return false;
  const { rules } = game.setup;
  const form = formOf(piece.shape, piece.rotation + quarters);
  const kicks = rules.kicks(piece.form, form);
  for (let kick = 0; kick < kicks.length; kick++) {
    const dx = kicks[kick]![0];
    const dy = kicks[kick]![1];
    if (dy > 0 && game.upwardKicks >= MAX_UPWARD_KICKS) continue;
    if (!fitsAs(game, form, piece.x + dx, piece.y + dy)) continue;
    const turned = piece.moved(dx, dy, form);
    if (dy > 0) game.upwardKicks++;
    game.turns++;
    game.spin = rules.spin?.(game.stack, turned, quarters !== 2 && kick === kicks.length - 1) ?? 'none';
    return settle(game, turned);
  }
  return false;
}

function reflect(game: Draft, piece: Tetromino): boolean {
  const shape = MIRRORED[piece.shape];
  const form = shape ? formOf(shape, 6 - piece.rotation) : piece.form;
  return form !== piece.form && fitsAs(game, form, piece.x, piece.y) && settle(game, piece.moved(0, 0, form));
}

/** Moves the piece down by at most `most` rows, and gives how far it went. */
function lower(game: Draft, piece: Tetromino, most: number, pointsPerRow: number): number {
  const rows = dropDistance(game.stack, piece, most);
  if (rows > 0) {
    game.piece = piece.moved(0, -rows);
    game.spin = 'none';
    game.score += rows * pointsPerRow;
  }
  return rows;
}

export function fall(game: Draft, piece: Tetromino, most: number, pointsPerRow: number): boolean {
  if (lower(game, piece, most, pointsPerRow) === 0) return false;
  if (game.setup.rules.locking.fell(game)) lock(game);
  else if (pointsPerRow && game.setup.goal.isReached(game)) end(game, 'goal');
  return true;
}

function hold(game: Draft, piece: Tetromino): boolean {
  if (!game.canHold) return false;
  const { held, heldColour } = game;
  game.held = piece.shape;
  game.heldColour = piece.colour;
  game.canHold = false;
  if (held) enter(game, held, heldColour);
  else enterNext(game);
  return true;
}

function switchSpawn(game: Draft, mode: Draft['spawn']): boolean {
  if (game.spawn === mode) return false;
  game.spawn = mode;
  if (mode === 'auto' && !game.piece) enterNext(game);
  return true;
}

/** Applies an action to a draft, and says whether it changed anything. */
export function perform(game: Draft, action: Action | GravitySwitch): boolean {
  const { piece } = game;
  const { rules } = game.setup;
  if (game.over) return false;
  if (action === 'spawnAuto') return switchSpawn(game, 'auto');
  if (action === 'spawnManual') return switchSpawn(game, 'manual');
  if (action === 'gravityOn' || action === 'gravityOff') return switchGravity(game, action === 'gravityOn');
  if (!piece) {
    if (action === 'spawn') enterNext(game);
    return action === 'spawn';
  }
  switch (action) {
    case 'left':
      return shift(game, piece, -1);
    case 'right':
      return shift(game, piece, 1);
    case 'rotateCw':
      return turn(game, piece, 1);
    case 'rotateCcw':
      return turn(game, piece, 3);
    case 'softDrop':
      return fall(game, piece, 1, rules.softDropPoints);
    case 'hardDrop':
      lock(game, lower(game, piece, piece.y + piece.form.bottom, rules.hardDropPoints));
      return true;
  }
  if (!rules.extraActions.includes(action)) return false;
  if (action === 'hold') return hold(game, piece);
  if (action === 'reflect') return reflect(game, piece);
  return action === 'dropSix' ? fall(game, piece, 6, rules.softDropPoints) : turn(game, piece, 2);
}
