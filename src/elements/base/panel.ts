import { html, nothing, type PropertyDeclarations } from 'lit';
import { fromEvent, map, of, startWith, switchMap, timer, type Observable } from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import type { Strings } from '../../i18n/english.js';
import type { GameChoice } from '../../page/link/find-game.js';
import { THEME } from '../../settings/readers.js';
import type { Settings } from '../../settings/settings.js';
import { STRINGS } from '../../settings/strings.js';
import { attribute } from './attribute.js';
import { Latest } from './latest.js';
import { ModelElement } from './model-element.js';
import { markupCheck } from './markup-check.js';

/** How long a page's scripts get to add a game once the page has loaded. */
const PATIENCE_MS = 2000;

function afterLoading(): Observable<boolean> {
  const loaded$: Observable<unknown> =
    document.readyState === 'complete' ? of(null) : fromEvent(window, 'load');
  return loaded$.pipe(
    switchMap(() => timer(PATIENCE_MS)),
    map(() => true),
  );
}

/**
 * A part of a game that can stand anywhere in a page.
 *
 * @csspart panel - The panel's box.
 * @csspart hint - The line that says why the panel has no game.
 */
export abstract class TetrisPanel<Model> extends ModelElement<Model> {
  static override properties: PropertyDeclarations = {
    for: {},
    strings: {},
    theme: {},
    service: { attribute: false, hasChanged: () => true },
  };

  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  declare for: string | undefined;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  declare strings: string | Partial<Strings> | undefined;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  declare theme: string | undefined;

  #givenService?: GameService;
  readonly #strings = attribute(this, 'strings', STRINGS);
  readonly #theme = attribute(this, 'theme', THEME);
  /** A game that `for` names may still be on its way, so visitors are not shown the hint at once. */
  readonly #hintIsDue = new Latest(
    this,
    this.game.link.problem$.pipe(
      switchMap((problem) => (problem === 'noSuchGame' ? afterLoading().pipe(startWith(false)) : [true])),
    ),
    true,
  );

  constructor() {
    super();
    this.addController(markupCheck(this));
  }

  /** The game that the panel shows. Set it to choose one. */
  get service(): GameService | undefined {
    return this.#givenService ?? this.game.service;
  }

  set service(service: GameService | undefined) {
    this.#givenService = service ?? undefined;
  }

  protected abstract renderPanel(model: Model, source: GameSource): unknown;

  protected chooseGame(): GameChoice {
    return { service: this.#givenService, for: this.for, role: 'panel' };
  }

  protected override ownStrings(): Partial<Strings> | undefined {
    return this.#strings();
  }

  protected override ownTheme(): Settings['theme'] | undefined {
    return this.#theme();
  }

  protected override render(): unknown {
    const { problem } = this.game;
    const { words, linked } = this;
    const hint =
      problem && html`<p class="hint" part="hint">${words.text(problem, { id: this.for ?? '' })}</p>`;
    return html`<div
      class=${this.rootClasses}
      part="panel"
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
    >
      ${linked ? this.renderPanel(linked.model, linked.source) : this.#hintIsDue.value ? hint : html`<p class="hint" aria-busy="true">…</p>`}
    </div>`;
  }
}
