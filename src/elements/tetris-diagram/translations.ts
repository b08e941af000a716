/** A module of its own, so that an English page's `diagram.js` does without it. */
export { dictionaryFor } from '../../i18n/dictionaries.js';
