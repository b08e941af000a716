import { catchError, defer, EMPTY, shareReplay, type Observable } from 'rxjs';
import type { Translator } from '../../i18n/translator.js';

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

let layout: Map<string, string> | undefined;

/** Keys are bound by position, so on AZERTY the one called `KeyA` is labelled Q. Only Chromium tells. */
export const keyboardLayout$: Observable<unknown> = defer(async () => {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  layout = await keyboard?.getLayoutMap();
}).pipe(
  catchError(() => EMPTY),
  shareReplay(1),
);

export function keyName(code: string, words: Translator): string {
  if (code === 'Space') return words.text('spaceKey');
  const printed = /^Digit/.test(code) ? undefined : layout?.get(code)?.toUpperCase();
  return SIGNS[code] ?? printed ?? code.replace(/^(Key|Digit)|(?<=Shift).*/, '');
}

/** The names of several keys, where both Shift keys are one. */
export function keyNames(codes: readonly string[], words: Translator): string[] {
  return [...new Set(codes.map((code) => keyName(code, words)))];
}
