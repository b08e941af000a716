const WHY = 'This needs a newer browser: Chrome 125, Firefox 126, Safari 17.5 or later.';

/** The other tags are side panels, which stay empty so that the page gives the reason once. */
const WITH_WELL = /^tetris-(game|board|replay|diagram|puzzle|match|room)$/;

/** For a browser that is too old: the tag shows the author's own content, or else one line that says why. */
export function standInFor(tag: string): CustomElementConstructor {
  return class extends HTMLElement {
    readonly #line = Object.assign(document.createElement('p'), { lang: 'en' });

    constructor() {
      super();
      // auto.js may have held the tag's place in a root already.
      const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [];
      // Content for a named slot, such as a menu's heading, is no fallback and stays hidden.
      root.replaceChildren(document.createElement('slot'), this.#line);
      new MutationObserver(() => this.#explain()).observe(this, { childList: true, subtree: true });
    }

    connectedCallback(): void {
      this.#explain();
    }

    #explain(): void {
      const hasText = (node: Node) => node.nodeName !== 'STYLE' && node.textContent!.trim() !== '';
      const content = this.shadowRoot!.querySelector('slot')!.assignedNodes();
      const hasFallback =
        content.some(hasText) || this.querySelector(':scope > :not([slot]):is(img, picture)');
      const isInGame = this.parentElement?.closest('tetris-game');
      this.#line.hidden = Boolean(hasFallback || isInGame) || !WITH_WELL.test(tag);
      this.#line.textContent = this.#line.hidden ? '' : WHY;
    }
  };
}
