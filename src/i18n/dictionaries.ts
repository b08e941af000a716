import type { Strings } from './strings.js';

const LOADERS: Record<string, () => Promise<{ default: Strings }>> = {
  ar: () => import('./languages/ar.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
  fr: () => import('./languages/fr.js'),
  ja: () => import('./languages/ja.js'),
  zh: () => import('./languages/zh.js'),
};

const loaded = new Map<string, Strings>();

/** The dictionary for a language if it is here already. Otherwise starts to load it, if there is one. */
export function dictionaryFor(language: string, arrived: () => void): Strings | undefined {
  if (!loaded.has(language) && Object.hasOwn(LOADERS, language)) {
    LOADERS[language]!().then(
      (module) => {
        loaded.set(language, module.default);
        arrived();
      },
      () =>
        console.warn(`tetris-elements: the texts for lang="${language}" did not load, so English is shown.`),
    );
  }
  return loaded.get(language);
}
