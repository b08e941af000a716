import {
  catchError,
  defer,
  fromEvent,
  map,
  of,
  startWith,
  switchMap,
  take,
  tap,
  type Observable,
} from 'rxjs';
import { english, type Strings } from './english.js';

const LOADERS: Record<string, () => Promise<{ default: Strings }>> = {
  ar: () => import('./languages/ar.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
  fr: () => import('./languages/fr.js'),
  ja: () => import('./languages/ja.js'),
  zh: () => import('./languages/zh.js'),
};

const loaded = new Map<string, Strings>();

/** The dictionary for a `lang`: English until its own has loaded, and where there is none. */
export function dictionaryFor(locale: string): Observable<Strings> {
  const language = locale.toLowerCase().split(/[-_]/)[0]!;
  if (loaded.has(language) || !Object.hasOwn(LOADERS, language)) return of(loaded.get(language) ?? english);
  return defer(LOADERS[language]!).pipe(
    map((module) => module.default),
    tap((dictionary) => loaded.set(language, dictionary)),
    catchError((_, again$) => {
      console.warn(`tetris-elements: the texts for lang="${language}" did not load, so English is shown.`);
      return fromEvent(window, 'online').pipe(
        take(1),
        switchMap(() => again$),
      );
    }),
    startWith(english),
  );
}
