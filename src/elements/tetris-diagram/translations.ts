import { lastValueFrom } from 'rxjs';
import { dictionaryFor } from '../../i18n/dictionaries.js';
import type { Strings } from '../../i18n/english.js';

/** In a module of its own, so that an English page's `diagram.js` does without RxJS. */
export function loadDictionary(locale: string): Promise<Strings> {
  return lastValueFrom(dictionaryFor(locale));
}
