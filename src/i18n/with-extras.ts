import { englishExtras } from './english-extras.js';
import type { StringKey, Strings } from './strings.js';
import type { Placeholders, Translator } from './translator.js';

/** `text` for the parts that load on first use, whose English is not in the main dictionary. */
export function withExtras(words: Translator): (key: StringKey, values?: Placeholders) => string {
  return (key, values) => words.text(key, values, (englishExtras as Partial<Strings>)[key]);
}
