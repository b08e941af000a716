/** A category names a score table, as in `modern;goal=lines:40;seed=daily:2027-01-31`. */
import { parseGoal, type ParsedGoal } from '../../engine/goal.js';
import { quote, type GameOptions, type Options } from '../../engine/options.js';
import { RULE_SETS } from '../../engine/rules/index.js';
import { COLUMNS } from '../../engine/shapes.js';

/** The options that set one contest apart from another, by their names in a category. */
const PARTS = {
  columns: 'columns',
  goal: 'goal',
  rows: 'rows',
  seed: 'seed',
  speed: 'speed',
  'start-level': 'startLevel',
} as const;

type Contest = Pick<Options, 'rules' | (typeof PARTS)[keyof typeof PARTS]>;

/** Names the table that a game belongs in. A seed equal to the game's id is a fresh one, and is left out. */
export function categoryOf(contest: Contest, id: string): string {
  const usual = {
    columns: COLUMNS,
    goal: 'endless',
    rows: RULE_SETS[contest.rules].rows,
    seed: id,
    speed: 1,
    startLevel: 1,
  };
  const parts = Object.entries(PARTS)
    .filter(([, option]) => contest[option] !== usual[option])
    .map(([name, option]) => `;${name}=${String(contest[option]).replace(/[%;]/g, encodeURIComponent)}`);
  return contest.rules + parts.join('');
}

/** Reads a category as a person types it. Throws at an unknown part, and leaves the values to the engine. */
export function optionsOf(category: string): GameOptions {
  const [rules = '', ...parts] = category.split(';').map((part) => part.trim());
  const options = parts.filter(Boolean).map((part) => {
    const [, name = part, value = ''] = /^(.*?)\s*=\s*(.*)$/.exec(part) ?? [];
    const option = Object.entries(PARTS).find(([known]) => known === name.toLowerCase())?.[1];
    if (!option) throw new Error(`${quote(name)} is none of ${Object.keys(PARTS).join(', ')}.`);
    if (option === 'seed') return [option, value.replace(/%(25|3B|2C)/gi, decodeURIComponent)];
    return [option, option === 'goal' ? value.toLowerCase() : Number(value)];
  });
  return { rules: rules.toLowerCase(), ...Object.fromEntries(options) } as GameOptions;
}

/** Drops the spaces and capitals of a typed category. Only in a seed do they count. */
export function tidyCategory(typed: string): string {
  return typed
    .trim()
    .replace(/(seed=[^;]*)|[^;]+/g, (part, seed?: string) => seed ?? part.toLowerCase().replace(/\s/g, ''));
}

/** Sorting a table asks about the same category at every comparison. */
let lastParsed = { category: '', goal: parseGoal('endless') };

export function goalOf(category: string): ParsedGoal {
  if (category !== lastParsed.category) {
    lastParsed = { category, goal: parseGoal(/;goal=([^;]*)/.exec(category)?.[1]) ?? parseGoal('endless') };
  }
  return lastParsed.goal;
}

/** The date of a daily table. */
export function dayOf(category: string): string | undefined {
  return /;seed=daily:(\d{4}-\d\d-\d\d)(?=;|$)/.exec(category)?.[1];
}

/** Whether everyone in the table is dealt the same pieces. */
export function hasSharedSeed(category: string): boolean {
  return category.includes(';seed=');
}

/** What `seed="daily"` stands for on that UTC date. */
export function dailySeed(date: Date): string {
  return `daily:${date.toISOString().slice(0, 10)}`;
}
