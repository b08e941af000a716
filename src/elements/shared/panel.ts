import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { GameService } from '../../game/game-service.js';
import type { Strings } from '../../i18n/english.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameChoice } from '../../page/find-game.js';
import { readValue, type Reader } from '../../settings/readers.js';
import { TetrisElement } from './tetris-element.js';

/**
 * A part of a game that can stand anywhere in a page.
 *
 * @csspart panel - The panel's box.
 * @csspart hint - The line that says why the panel has no game.
 */
export abstract class TetrisPanel extends TetrisElement {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  @property() for: string | undefined;
  /** Texts that replace the built-in ones in this panel. */
  @property({ attribute: false }) strings: Partial<Strings> | undefined;

  #givenService?: GameService;
  readonly #reported = new Map<string, string | undefined>();

  /** The game that the panel shows. Set it to choose one. */
  @property({ attribute: false, hasChanged: () => true })
  get service(): GameService | undefined {
    return this.#givenService ?? this.game.service;
  }

  set service(service: GameService | undefined) {
    this.#givenService = service ?? undefined;
  }

  /** Called only while the panel has a game. */
  protected abstract renderPanel(): unknown;

  protected chooseGame(): GameChoice {
    return { service: this.#givenService, for: this.for, role: 'panel' };
  }

  protected override ownStrings(): Partial<Strings> | undefined {
    return this.strings;
  }

  /** Reads one of the panel's own attributes. A bad value is reported once, and gives undefined. */
  protected read<Value>(name: string, given: unknown, reader: Reader<Value>): Value | undefined {
    const { value, problem: message } = readValue(name, given, reader);
    if (message && message !== this.#reported.get(name)) {
      console.warn(`${this.localName}: ${message}`);
      queueMicrotask(() =>
        dispatchGameEvent(this, { type: 'tetris-error', detail: { code: 'attribute', message } }),
      );
    }
    this.#reported.set(name, message);
    return value;
  }

  protected override render(): unknown {
    const { service, problem } = this.game;
    const { words } = this;
    const hint =
      problem && html`<p class="hint" part="hint">${words.text(problem, { id: this.for ?? '' })}</p>`;
    return html`<div
      class=${classMap(this.rootClasses)}
      part="panel"
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
    >
      ${service ? this.renderPanel() : hint}
    </div>`;
  }
}
