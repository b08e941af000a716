import { english, type Strings } from '../i18n/english.js';
import { quote } from '../engine/options.js';
import type { Reader } from './readers.js';

/** `title: Blocks; playAgain: Once more`. A semicolon that no key follows is part of its text. */
function readPairs(text: string): object | undefined {
  const pairs = text
    .replace(/;$/, '')
    .split(/;(?=\s*[\w-]+\s*:)/)
    .map((pair) => /^\s*([\w-]+)\s*:(.*)$/s.exec(pair));
  const keyOf = (typed: string) =>
    Object.keys(english).find((key) => key.toLowerCase() === typed.replaceAll('-', '').toLowerCase());
  if (pairs.every((pair) => !!pair))
    return Object.fromEntries(pairs.map(([, key = '', value = '']) => [keyOf(key) ?? key, value.trim()]));
}

export const STRINGS: Reader<Partial<Strings>> = {
  usual: {},
  allowed: '"title: Blocks; playAgain: Once more", or an object of texts',
  read(given) {
    const typed = typeof given === 'string' && given.trim();
    const texts: unknown = typed ? (typed.startsWith('{') ? JSON.parse(typed) : readPairs(typed)) : given;
    if (
      typeof texts === 'object' &&
      texts &&
      Object.values(texts).every((text) => typeof (text ?? '') === 'string')
    )
      return texts;
  },
  // The other texts still apply.
  complaint(texts) {
    const unknown = Object.keys(texts).find((key) => !Object.hasOwn(english, key));
    return unknown && `strings has no key ${quote(unknown)}. Use ${Object.keys(english).join(', ')}.`;
  },
};
