import { quote, readOptions } from '../engine/options.js';
import { RULE_SETS } from '../engine/rules/index.js';
import { categoryOf, dailySeed, optionsOf } from '../scores/category.js';

export const DEFAULT_CATEGORIES = Object.keys(RULE_SETS)
  .flatMap((rules) => ['', ';goal=lines:40', ';goal=seconds:120'].map((goal) => rules + goal))
  .flatMap((category) => [category, `${category};seed=daily`]);

/** A game may run past midnight or wait in a queue overnight, and a player's clock may be fast. */
const DAILY_OFFSETS_MS = [-86_400_000, 0, 600_000];

/** Says whether a category is one of those listed, where `seed=daily` stands for the current daily seeds. */
export function categoryFilter(listed: readonly string[]): (category: string, now: Date) => boolean {
  const contests = listed.map((category) => {
    try {
      return readOptions(optionsOf(category));
    } catch (cause) {
      throw new Error(`${quote(category)} is not a category. ${(cause as Error).message}`, { cause });
    }
  });
  const daily = contests.filter(({ seed }) => seed === 'daily');
  const lasting = new Set(
    contests.filter(({ seed }) => seed !== 'daily').map((game) => categoryOf(game, '')),
  );
  return (category, now) =>
    lasting.has(category) ||
    DAILY_OFFSETS_MS.some((offset) => {
      const seed = dailySeed(new Date(now.getTime() + offset));
      return category.includes(seed) && daily.some((game) => categoryOf({ ...game, seed }, '') === category);
    });
}
