import { LitElement, type PropertyValues } from 'lit';
import type { Settings } from '../../game/settings.js';
import type { Strings } from '../../i18n/strings.js';
import { Translator } from '../../i18n/translator.js';
import { ancestorsOf } from '../../page/tree.js';
import { GameController, type GameChoice } from './game-controller.js';

/** What the game and its panels have in common: a link to the service, its settings, and texts. */
export abstract class TetrisElement extends LitElement {
  protected readonly game: GameController = new GameController(this, () => this.chooseGame());
  readonly #settings = this.game.watch((service) => service.settings$);
  readonly #states = this.attachInternals().states;
  #translator?: Translator;
  #translatedFrom: unknown[] = [];

  protected abstract chooseGame(): GameChoice;

  /** Texts of the element's own, over those of its game. */
  protected ownStrings(): Partial<Strings> | undefined {
    return undefined;
  }

  /** Use only while there is a service. */
  protected get settings(): Settings {
    return this.#settings.value!;
  }

  protected get words(): Translator {
    const from = [this.game.language, this.#settings.value?.strings, this.ownStrings()] as const;
    if (!this.#translator || from.some((source, index) => source !== this.#translatedFrom[index])) {
      const loaded = () => {
        this.#translator = undefined;
        this.requestUpdate();
      };
      this.#translatedFrom = [...from];
      this.#translator = new Translator(from[0], [from[1], from[2]], loaded);
    }
    return this.#translator;
  }

  /** The classes of the element's outermost box, which carries the theme. */
  protected get rootClass(): string {
    const { theme = 'auto', patterns } = this.#settings.value ?? {};
    return `root ${theme}${patterns ? ' patterns' : ''}`;
  }

  /** Sets what `:host(:state(name))` matches, without an attribute that the page would see. */
  protected setState(name: string, on: boolean): void {
    this.#states[on ? 'add' : 'delete'](name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setState(
      'in-dialog',
      ancestorsOf(this).some(({ nodeName }) => nodeName === 'DIALOG'),
    );
  }

  /** A removed element has lost its game, and keeps its last picture. */
  protected override shouldUpdate(changes: PropertyValues): boolean {
    return this.isConnected && super.shouldUpdate(changes);
  }
}
