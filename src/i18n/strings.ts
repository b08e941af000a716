import type { englishExtras } from './english-extras.js';
import type { english } from './english.js';

/** A whole dictionary. */
export type Strings = typeof english & typeof englishExtras;
export type StringKey = keyof Strings;
