import { dictionaryFor } from './dictionaries.js';
import { english } from './english.js';
import type { StringKey, Strings } from './strings.js';

export type Placeholders = Record<string, string | number>;

/** Making a formatter is slow, so each is made once, when first needed. */
const formatters = new Map<string, Intl.NumberFormat>();

/** Texts and numbers for one element: the page's overrides, then its language, then English. */
export class Translator {
  /** The language that the texts are in, which is English until a dictionary has loaded. */
  readonly language: string;
  readonly #locale: string;
  readonly #strings: Partial<Strings>;

  constructor(locale: string, layers: (Partial<Strings> | undefined)[], loaded: () => void) {
    const overrides = layers
      .flatMap((layer) => Object.entries(layer ?? {}))
      .filter(([, text]) => typeof text === 'string');
    const language = locale.toLowerCase().split(/[-_]/)[0]!;
    const dictionary = dictionaryFor(language, loaded);
    this.#locale = locale.replaceAll('_', '-') || 'en';
    this.language = dictionary || overrides.length ? this.#locale : 'en';
    this.#strings = { ...english, ...dictionary, ...Object.fromEntries(overrides) };
  }

  get rightToLeft(): boolean {
    return /^(ar|fa|he|ur)\b/i.test(this.language);
  }

  /** A `{name}` is direction-isolated, so that an Arabic one moves nothing around it. */
  text(key: StringKey, values: Placeholders = {}, fallback: string = key): string {
    return (this.#strings[key] ?? fallback).replace(/\{(\w+)\}/g, (mark, name: string) => {
      const value = values[name] ?? mark;
      return typeof value === 'number'
        ? this.number(value)
        : name === 'name'
          ? `\u2068${value}\u2069`
          : value;
    });
  }

  number(value: number, decimals = 0): string {
    // The menu shows only small numbers, and the first frame need not wait for Intl to load its data.
    if (value < 1000 && value % 1 === 0 && !decimals && /^en\b/.test(this.#locale)) return String(value);
    const key = this.#locale + decimals;
    if (!formatters.has(key)) {
      const options = { minimumFractionDigits: decimals, maximumFractionDigits: Math.max(decimals, 2) };
      try {
        formatters.set(key, new Intl.NumberFormat(this.#locale, options));
      } catch {
        formatters.set(key, new Intl.NumberFormat('en', options));
      }
    }
    return formatters.get(key)!.format(value);
  }
}
