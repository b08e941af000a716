import type { Translator } from '../../i18n/translator.js';
import { kindOf } from '../../scores/period.js';

export const HELD_TEXTS = { unsaved: 'rowUnsaved', pending: 'rowPending', device: 'rowDevice' } as const;

/** "This week" or `2027-W04`, and nothing for `all`. */
export function periodText(period: string, words: Translator): string | undefined {
  const kind = kindOf(period);
  return kind && (kind === period ? words.text(kind) : period);
}
