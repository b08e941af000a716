import { DRAW, randomBelow } from '../random.js';
import { SHAPES } from '../shapes.js';
import { classic, levelEveryTenRows, plainClear } from './classic.js';
import { uniform } from './dealers.js';
import { topRandomColumn } from './entries.js';
import { noKicks } from './kicks.js';
import type { RuleSet } from './rule-set.js';

const MS_A_ROW = [800, 680, 578, 491, 418, 355, 302, 256, 218, 185, 158, 134, 114, 97, 82];

export const scatter: RuleSet = {
  ...classic,
  shapes: ['I', 'O', 'T', 'L', 'S'],
  topLevel: MS_A_ROW.length,
  dealer: uniform,
  colour: (game, _, pieceIndex) => randomBelow(SHAPES.length, game.setup.seed, pieceIndex, DRAW.colour),
  entry: topRandomColumn,
  kicks: noKicks,
  fallPeriod: (level) => MS_A_ROW[level - 1]!,
  earnedLevel: levelEveryTenRows,
  // Each row adds 100 to a subtotal and 1 to a multiplier.
  score: (game, rows) => plainClear(game, rows, 100 * rows * rows),
};
