import { html, nothing } from 'lit';
import { filter, merge, tap } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { THEME } from '../../settings/readers.js';
import type { Settings } from '../../settings/settings.js';
import { ModelElement } from '../base/model-element.js';
import { button } from './buttons.js';
import type { Opener } from './dialogs.js';
import { guardDoubleClicks } from './double-clicks.js';
import { ICONS } from './icons.js';
import { withNames } from './names.js';
import { PANEL_PARTS } from './parts.js';

/** A modal dialog in a game's theme and language, which removes itself when closed. */
export abstract class Dialog<Model> extends ModelElement<Model> {
  #service?: GameService;
  #opener?: Opener;

  constructor() {
    super();
    // The page has closed the game or set it going, so the dialog would be hidden or in the way.
    this.follow(({ view$, events$ }) =>
      merge(
        events$.pipe(filter(({ type }) => type === 'tetris-close')),
        view$.pipe(filter(({ phase, steerable }) => phase === 'playing' && steerable)),
      ).pipe(tap(() => this.close())),
    );
    this.follow(() => guardDoubleClicks(this));
  }

  protected abstract heading(): string;
  protected abstract renderBody(model: Model, source: GameSource): unknown;

  open(opener: Opener): void {
    // A game's layout can hide the opener on a resize, which would leave the page inert behind nothing.
    const { host } = opener.getRootNode() as { host?: Partial<Opener> };
    const root = (host?.service === opener.service && host?.shadowRoot) || opener.shadowRoot;
    // A second click while the code was loading, or an opener that has left the page since.
    if (!root || root.querySelector(this.localName) || !opener.isConnected) return;
    // The player has stopped waiting for it.
    if (opener.service?.phase === 'playing' && sourceOf(opener.service).view.steerable) return;
    this.#service = opener.service;
    this.#opener = opener;
    this.setAttribute('exportparts', PANEL_PARTS);
    root.append(this);
  }

  protected chooseGame(): GameChoice {
    return { service: this.#service, role: 'panel' };
  }

  protected override ownTheme(): Settings['theme'] | undefined {
    return THEME.read(this.#opener?.theme);
  }

  close(): void {
    // Closing, and not only removing it, lets WebKit give the focus back.
    this.renderRoot.querySelector('dialog')?.close();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that has been moved is no longer modal.
    queueMicrotask(() => this.remove());
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render(): unknown {
    const { words, linked } = this;
    // Keys pressed here are neither the game's nor the page's.
    const keepKey = (event: Event) => event.stopPropagation();
    return html`<dialog
      class=${this.rootClasses}
      part="dialog"
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
      aria-labelledby="heading"
      @keydown=${keepKey}
      @close=${() => this.remove()}
    >
      <header>
        <h2 id="heading" part="title">${withNames(this.heading())}</h2>
        ${button('back', words.text('back'), () => this.close(), { icon: ICONS.close })}
      </header>
      ${linked && this.renderBody(linked.model, linked.source)}
    </dialog>`;
  }
}
