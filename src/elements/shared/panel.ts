import { html, nothing, type PropertyDeclarations } from 'lit';
import type { GameService } from '../../game/game-service.js';
import { badValue, isGiven, type Reader } from '../../game/setting-readers.js';
import type { Strings } from '../../i18n/strings.js';
import { dispatchGameEvent } from '../../page/dom-events.js';
import type { GameChoice } from './game-controller.js';
import { TetrisElement } from './tetris-element.js';

/**
 * A part of a game that can stand anywhere in a page.
 *
 * @csspart panel - The panel's box.
 * @csspart hint - The line that says why the panel has no game.
 */
export abstract class TetrisPanel extends TetrisElement {
  static override properties: PropertyDeclarations = {
    for: {},
    service: { attribute: false, noAccessor: true },
    strings: { attribute: false },
  };

  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  declare for: string | undefined;
  /** Texts that replace the built-in ones in this panel. */
  declare strings: Partial<Strings> | undefined;

  #givenService?: GameService;
  readonly #reported = new Map<string, string>();

  /** The game that the panel shows. Set it to choose one. */
  get service(): GameService | undefined {
    return this.#givenService ?? this.game.service;
  }

  set service(service: GameService | undefined) {
    this.#givenService = service ?? undefined;
    this.requestUpdate();
  }

  protected abstract renderPanel(service: GameService): unknown;

  protected chooseGame(): GameChoice {
    return { service: this.#givenService, for: this.for };
  }

  protected override ownStrings(): Partial<Strings> | undefined {
    return this.strings;
  }

  /** Reads one of the panel's own attributes. A bad value is reported once, and gives undefined. */
  protected read<Value>(name: string, given: unknown, reader: Reader<Value>): Value | undefined {
    const value = isGiven(given) ? reader.read(given) : undefined;
    const message = value === undefined && isGiven(given) ? badValue(name, given, reader.allowed) : '';
    if (message && message !== this.#reported.get(name)) {
      console.warn(`${this.localName}: ${message}`);
      queueMicrotask(() =>
        dispatchGameEvent(this, { type: 'tetris-error', detail: { code: 'attribute', message } }),
      );
    }
    this.#reported.set(name, message);
    return value;
  }

  /** Reads `show`: some of `names`, in the page's order. */
  protected readShow<const Name extends string>(given: unknown, names: readonly Name[]): Name[] | undefined {
    return this.read('show', given, {
      allowed: `some of ${names.join(', ')}`,
      read(value) {
        const words =
          String(value)
            .toLowerCase()
            .replace(/\bboth\b/, names.join())
            .match(/[^\s,]+/g) ?? [];
        return words.length && words.every((word) => names.includes(word as Name))
          ? ([...new Set(words)] as Name[])
          : undefined;
      },
    });
  }

  protected override render(): unknown {
    const { service, problem } = this.game;
    const { words } = this;
    const hint =
      problem && html`<p class="hint" part="hint">${words.text(problem, { id: this.for ?? '' })}</p>`;
    return html`<div
      class=${this.rootClass}
      part="panel"
      lang=${words.language}
      dir=${words.rightToLeft ? 'rtl' : nothing}
    >
      ${service ? this.renderPanel(service) : hint}
    </div>`;
  }
}
