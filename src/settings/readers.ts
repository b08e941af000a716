/** Reading values as people type them: any letter case, stray spaces, a decimal comma. */
import { quote, type GameOptions, type OptionError } from '../engine/options.js';

export interface Reader<Value> {
  readonly usual?: Value;
  /** What to use instead of a bad value. */
  readonly allowed?: string;
  /** Undefined or an `OptionError` means a bad value. `options` has the engine's options that were read so far. */
  read(given: unknown, options?: GameOptions): Value | undefined;
  /** Why a value is bad, where that says more than `allowed`. */
  fault?(given: unknown): string;
  /** What is wrong with a value that is used all the same. */
  complaint?(value: Value, given: unknown): string | undefined;
}

/** Neither member is set where nothing was given. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

export const text = (given: unknown) => (typeof given === 'object' ? quote(given) : String(given)).trim();
export const word = (given: unknown) => text(given).replace(/\s/g, '').toLowerCase();

/** The rows of a `stack`, in `.` and letters, from an array or from text in the notations of other tools. */
export function stackRows(given: unknown): string[] {
  const cells = (Array.isArray(given) ? given.join('/') : text(given))
    // An editor turns three points into an ellipsis, and a Japanese keyboard types wide letters.
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/<br\s*\/?>|\\[rn]/gi, '/')
    // The floor under a drawing whose empty cells are something else.
    .replace(/^([^-]*[\n/]) *[+|]?-{4,}[+|]?$/, (all, rows: string) => (/[._·]/.test(rows) ? rows : all))
    .replace(/[-_·・□]/g, '.')
    .replace(/[#G■]/g, 'X');
  const rows = cells.split(/[\n\r/,;]/).map((line) => line.match(/[^\s|"'“”‘’`[\]]+/g) ?? []);
  // No row is one cell wide, so such cells were typed with gaps between them.
  return rows.flatMap((parts) => (parts.every((part) => part.length === 1) ? parts.join('') || [] : parts));
}

export function decimal(given: unknown): number {
  const digits = text(given)
    .replace(',', '.')
    .replace(/\s*ms$/i, '');
  return /^[+-]?[\d.]+$/.test(digits) ? Number(digits) : NaN;
}

export function onOrOff(given: unknown): boolean | undefined {
  if (/^(|on|true|yes|1)$/.test(word(given))) return true;
  if (/^(off|false|no|0)$/.test(word(given))) return false;
}

/** One of `words`; by default the first. */
export function keyword<const Word extends string>(...words: Word[]): Reader<Word> {
  return {
    usual: words[0],
    allowed: words.join(', '),
    read: (given) => words.find((known) => known === (onOrOff(given) === false ? 'off' : word(given))),
  };
}

export const THEME = keyword('auto', 'light', 'dark', 'page');

export const wordsIn = (given: unknown): string[] => [
  ...new Set(
    String(given)
      .toLowerCase()
      .match(/[^\s,]+/g),
  ),
];

export const isAmong =
  <Word extends string>(words: readonly Word[]) =>
  (one: string): one is Word =>
    words.includes(one as Word);

/** Some of `words`, in the order given. */
export function keywords<const Word extends string>(words: readonly Word[]): Reader<Word[]> {
  return {
    allowed: `some of ${words.join(', ')}`,
    read(given) {
      const typed = wordsIn(String(given).replace(/\bboth\b/i, words.join()));
      return typed.length && typed.every(isAmong(words)) ? typed : undefined;
    },
  };
}

/** Any of `words`, also written as `hard-drop`. An unknown one is reported, and the others still apply. */
export function someOf<Word extends string>(
  attribute: string,
  words: readonly Word[],
): Reader<readonly Word[]> {
  const meant = (typed: string) => words.find((known) => known.toLowerCase() === typed.replace(/[-_;]/g, ''));
  return {
    usual: [],
    read: (given) => wordsIn(given).flatMap((typed) => meant(typed) ?? []),
    complaint(_, given) {
      const unknown = wordsIn(given).find((typed) => !meant(typed));
      return unknown && `${attribute} has no word ${quote(unknown)}. Use ${words.join(', ')}.`;
    },
  };
}

export function range(least: number, most: number, usual?: number, whole = true): Reader<number> {
  return {
    usual,
    allowed: `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`,
    read(given) {
      const number = decimal(given);
      return number >= least && number <= most && !(whole && number % 1) ? number : undefined;
    },
  };
}

/** `sound="sound"` is how XHTML and some template engines write a bare attribute. */
export function toggle(attribute: string, usual = false): Reader<boolean> {
  return { usual, allowed: 'on, off', read: (given) => word(given) === attribute || onOrOff(given) };
}

export function attributeOf(name: string): string {
  return name.replace(/[A-Z\d]/g, (start) => `-${start.toLowerCase()}`);
}

/** Null, undefined and blank text give nothing, except to a switch, where blank means "on". */
export function readValue<Value>(
  name: string,
  given: unknown,
  reader: Reader<Value>,
  options?: GameOptions,
): Reading<Value> {
  if (given == null || (typeof reader.usual !== 'boolean' && text(given) === '')) return {};
  let { allowed } = reader;
  try {
    const value = reader.read(given, options);
    if (value !== undefined) return { value, problem: reader.complaint?.(value, given) };
  } catch (error) {
    allowed ??= (error as OptionError).allowed;
  }
  const advice = reader.fault?.(given) ?? `Use ${allowed}`;
  return {
    problem: `${attributeOf(name)}=${quote(given)} is not allowed, so the default applies. ${advice}.`,
  };
}
