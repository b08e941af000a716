import { classic, plainClear } from './classic.js';
import { neverTwiceRunning } from './dealers.js';
import type { RuleSet } from './rule-set.js';

/** Binary fractions can land a hair above a whole number (25 × 2.2 is 55.00000000000001). */
const ROUNDING_SLACK = 1e-9;

export const squared: RuleSet = {
  ...classic,
  shapes: ['I', 'O', 'T', 'L', 'S', 'Z'],
  topLevel: 20,
  dealer: neverTwiceRunning,
  fallPeriod: (level) => 1000 / level,
  earnedLevel: (game) => 1 + Math.floor(game.pieces / 25),
  score: (game, rows) =>
    plainClear(game, rows, rows && Math.ceil(rows * rows * game.level * game.options.speed - ROUNDING_SLACK)),
};
