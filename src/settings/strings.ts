import type { Strings } from '../i18n/english.js';
import type { Reader } from './readers.js';

export const STRINGS: Reader<Partial<Strings>> = {
  usual: {},
  allowed: 'an object of texts',
  read: (given) =>
    typeof given === 'object' && given && Object.values(given).every((one) => typeof (one ?? '') === 'string')
      ? given
      : undefined,
};
