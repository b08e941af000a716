import { classic, plainClear } from './classic.js';
import { bag } from './dealers.js';
import type { RuleSet } from './rule-set.js';

const FROM_SCORE = [0, 5000, 10_000, 20_000, 30_000, 80_000];
const MS_A_ROW = [800, 680, 560, 440, 320, 200];
const FREE_TURNS = 3;

export const arcade: RuleSet = {
  ...classic,
  extraActions: ['hold', 'reflect', 'dropSix'],
  topLevel: MS_A_ROW.length,
  dealer: bag,
  fallPeriod: (level) => MS_A_ROW[level - 1]!,
  earnedLevel: (game) => FROM_SCORE.findLastIndex((score) => game.score >= score) + 1,
  score(game, rows) {
    const forPiece = Math.max(0, 100 - 5 * Math.max(0, game.turns - FREE_TURNS));
    return plainClear(game, rows, forPiece + rows * (rows < 4 ? 1000 : 2000));
  },
};
