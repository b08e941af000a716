import { quote, readOptions } from '../../engine/options.js';
import { RULE_SETS } from '../../engine/rules/index.js';
import { categoryOf, dayOf, hasSharedSeed, optionsOf } from '../../scores/model/category.js';
import { DAY_MS, periodAt } from '../../scores/model/period.js';

const DEFAULT_GOALS = ['endless', 'lines:40', 'seconds:120', 'dig:10', 'dig:18'];

export const DEFAULT_CATEGORIES = Object.entries(RULE_SETS)
  .flatMap(([rules, { topLevel }]) =>
    Array.from({ length: topLevel }, (_, below) => `${rules};start-level=${below + 1}`),
  )
  .flatMap((category) => DEFAULT_GOALS.map((goal) => `${category};goal=${goal}`))
  .flatMap((category) => [category, `${category};seed=daily`]);

/** A game may run past midnight or wait in a queue overnight, and a player's clock may be fast. */
const DAILY_OFFSETS_MS = [-DAY_MS, 0, 600_000];
const DATED_SEED = /;seed=daily:\d{4}-\d\d-\d\d(?=;|$)/;

/** A category as a site lists it, where `seed=daily` stands for the current daily seeds. */
export const listedForm = (category: string) => category.replace(DATED_SEED, ';seed=daily');

/** The tables that take results. */
export class Categories {
  readonly #daily = new Set<string>();
  readonly #lasting = new Set<string>();

  /** Throws if one is no category. */
  constructor(listed: readonly string[]) {
    for (const category of listed) {
      try {
        const game = readOptions(optionsOf(category));
        (game.seed === 'daily' ? this.#daily : this.#lasting).add(categoryOf(game, ''));
      } catch (cause) {
        throw new Error(`${quote(category)} is not a category. ${(cause as Error).message}`, { cause });
      }
    }
  }

  /** While a table with a shared seed takes results, its replays show others how to win. */
  isOpenToCopying(category: string, now: Date): boolean {
    return hasSharedSeed(category) && !this.whyClosed(category, now);
  }

  /** Undefined for a table that takes results; `date` for one that would if its day were today. */
  whyClosed(category: string, now: Date): 'category' | 'date' | undefined {
    if (this.#lasting.has(category)) return undefined;
    if (!DATED_SEED.test(category) || !this.#daily.has(listedForm(category))) return 'category';
    const days = DAILY_OFFSETS_MS.map((offset) => periodAt('day', now.getTime() + offset));
    return days.some((day) => day === dayOf(category)) ? undefined : 'date';
  }
}
