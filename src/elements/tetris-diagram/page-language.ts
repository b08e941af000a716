import type { ReactiveController, ReactiveElement } from 'lit';
import { english, type Strings } from '../../i18n/english.js';
import { ancestorsOf, rootsOf } from '../../page/tree.js';

const inPage = new Set<PageLanguage>();
let observer: MutationObserver | undefined;

/** The `lang` around a diagram, and its dictionary. The panels' way would bring RxJS into `diagram.js`. */
export class PageLanguage implements ReactiveController {
  locale = '';
  dictionary: Strings = english;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    inPage.add(this);
    observer ??= new MutationObserver(() => inPage.forEach((language) => language.#read()));
    for (const root of rootsOf(this.#host))
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    this.#read();
  }

  hostDisconnected(): void {
    inPage.delete(this);
    if (!inPage.size) observer?.disconnect();
  }

  #read(): void {
    const marked = ancestorsOf(this.#host).find((node) => (node as Element).hasAttribute?.('lang'));
    const locale = (marked as HTMLElement | undefined)?.lang.trim() ?? '';
    if (locale === this.locale) return;
    this.locale = locale;
    const use = (dictionary: Strings) => {
      if (locale !== this.locale) return;
      this.dictionary = dictionary;
      this.#host.requestUpdate();
    };
    use(english);
    if (/^(en\b|$)/i.test(locale)) return;
    import('./translations.js').then(
      ({ loadDictionary }) => loadDictionary(locale).then(use),
      () =>
        console.warn(`tetris-elements: the texts for lang="${locale}" did not load, so English is shown.`),
    );
  }
}
