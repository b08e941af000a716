import { isEmpty } from '../stack.js';
import type { Clear, Draft, Spin } from '../state.js';
import { classic, levelEveryTenRows, plainClear } from './classic.js';
import { bag } from './dealers.js';
import { aboveMiddle } from './entries.js';
import { srsKicks } from './kicks.js';
import { lockDelay } from './lock-delay.js';
import type { RuleSet } from './rule-set.js';
import { tSpin } from './t-spin.js';

// A table, not powers: Math.pow may differ between JavaScript engines, and replays must not.
const MS_A_ROW = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1, 0];

const POINTS_BY_ROWS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_BY_ROWS = [0, 800, 1200, 1800, 2000];
const PERFECT_BACK_TO_BACK_TETRIS = 3200;
const COMBO_POINTS = 50;

/** Full rows in a preset stack can take a clear past the end of a table. */
function lookUp(table: number[], rows: number): number {
  return table[Math.min(rows, table.length - 1)]!;
}

function score(game: Draft, rows: number): Clear {
  const spin = game.spin === 'mini' && rows >= 3 ? 'full' : game.spin;
  let points = lookUp(POINTS_BY_ROWS[spin], rows);
  if (rows === 0) {
    game.clearStreak = 0;
    const clear = plainClear(game, 0, points * game.level);
    return spin === 'none' ? clear : { ...clear, spin };
  }
  const difficult = rows >= 4 || spin !== 'none';
  const backToBack = difficult && game.chained;
  const combo = game.clearStreak++;
  const perfect = isEmpty(game.stack);
  game.chained = difficult;
  if (backToBack) points *= 1.5;
  if (perfect)
    points += backToBack && rows >= 4 ? PERFECT_BACK_TO_BACK_TETRIS : lookUp(PERFECT_BY_ROWS, rows);
  return { rows, points: (points + COMBO_POINTS * combo) * game.level, spin, combo, backToBack, perfect };
}

export const modern: RuleSet = {
  ...classic,
  rows: 20,
  extraActions: ['hold', 'rotate180'],
  topLevel: MS_A_ROW.length,
  locking: lockDelay,
  softDropPoints: 1,
  hardDropPoints: 2,
  dealer: bag,
  entry: aboveMiddle,
  kicks: srsKicks,
  spin: tSpin,
  fallPeriod: (level) => MS_A_ROW[level - 1]!,
  earnedLevel: levelEveryTenRows,
  score,
};
