import { goalTarget } from '../engine/goal.js';
import type { Options } from '../engine/options.js';
import { RULE_SETS } from '../engine/rules/index.js';

type Contest = Pick<Options, 'rules' | 'goal' | 'rows' | 'seed' | 'speed' | 'startLevel'>;

/** Names the table that a game belongs in. A seed equal to the game's id is a fresh one, and is left out. */
export function categoryOf({ rules, goal, rows, seed, speed, startLevel }: Contest, id: string): string {
  const parts = [
    ['goal', goal, 'endless'],
    ['rows', rows, RULE_SETS[rules].rows],
    ['seed', seed, id],
    ['speed', speed, 1],
    ['start-level', startLevel, 1],
  ]
    .filter(([, value, usual]) => value !== usual)
    .map(([name, value]) => `;${name}=${String(value).replace(/[%;]/g, encodeURIComponent)}`);
  return rules + parts.join('');
}

/** The rows that a category's runs race to, or Infinity where the score decides. */
export function linesGoalOf(category: string): number {
  return goalTarget(/;goal=([^;]*)/.exec(category)?.[1] ?? '', 'lines');
}

/** What `seed="daily"` stands for on that UTC date. */
export function dailySeed(date: Date): string {
  return `daily:${date.toISOString().slice(0, 10)}`;
}
