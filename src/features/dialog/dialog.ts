import { html, nothing } from 'lit';
import { iconButton } from '../../elements/shared/buttons.js';
import type { GameChoice } from '../../elements/shared/game-controller.js';
import { PANEL_PARTS } from '../../elements/shared/parts.js';
import { TetrisElement } from '../../elements/shared/tetris-element.js';
import type { GameService } from '../../game/game-service.js';

/** A modal dialog in a game's theme and language, which removes itself when closed. */
export abstract class Dialog extends TetrisElement {
  protected service!: GameService;

  constructor() {
    super();
    // The page has closed the game or set it going, so the dialog would be hidden or in the way.
    this.game.follow(({ events$ }) =>
      events$.subscribe(({ type }) => /^tetris-(close|start|resume)$/.test(type) && this.close()),
    );
  }

  protected abstract heading(): string;
  protected abstract renderBody(): unknown;

  open(opener: HTMLElement, service: GameService): void {
    // A game's layout can hide the opener on a resize, which would leave the page inert behind nothing.
    const { host } = opener.getRootNode() as ShadowRoot;
    const root = (host?.localName === 'tetris-game' ? host : opener).shadowRoot!;
    // A second click while the code was loading.
    if (root.querySelector(this.localName)) return;
    this.service = service;
    this.setAttribute('exportparts', PANEL_PARTS);
    root.append(this);
  }

  protected chooseGame(): GameChoice {
    return { service: this.service };
  }

  protected close(): void {
    this.renderRoot.querySelector('dialog')?.close();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A dialog that has been moved is no longer modal.
    queueMicrotask(() => this.remove());
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')!.showModal();
  }

  protected override render(): unknown {
    const { words } = this;
    // Keys pressed here are neither the game's nor the page's.
    const keepKey = (event: Event) => event.stopPropagation();
    return html`<dialog
      class=${this.rootClass}
      part="dialog"
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
      aria-labelledby="heading"
      @keydown=${keepKey}
      @close=${() => this.remove()}
    >
      <header>
        <h2 id="heading" part="title">${this.heading()}</h2>
        ${iconButton('close', words.text('back'), () => this.close())}
      </header>
      ${this.renderBody()}
    </dialog>`;
  }
}
