import { GameService } from '../../game/game-service.js';
import { attributeOf, SETTING_NAMES } from '../../game/setting-readers.js';
import type { PageSettings, SettingsInput } from '../../game/settings.js';
import { refreshLinks } from '../../page/registry.js';
import type { GameChoice } from '../shared/game-controller.js';
import { TetrisElement } from '../shared/tetris-element.js';

type Name = keyof PageSettings;

const BY_ATTRIBUTE = new Map(
  SETTING_NAMES.filter((name) => name !== 'piece' && name !== 'strings').map((name) => [
    attributeOf(name),
    name,
  ]),
);

/** The accessors are made below. */
export interface ConfiguredElement extends PageSettings {}

/** Owns a service, and has an attribute and a property for each of its settings. */
export abstract class ConfiguredElement extends TetrisElement {
  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: ConfiguredElement) {
          return this.service.upcomingSettings[name];
        },
        set(this: ConfiguredElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...BY_ATTRIBUTE.keys(), 'id'];
  }

  readonly #service = new GameService();
  /** Held until the element is connected: the parser sets attributes one at a time, and errors should bubble. */
  #pending?: SettingsInput;

  /** The game's service, the same for the element's whole life. */
  get service(): GameService {
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending) this.#service.configure(pending);
    return this.#service;
  }

  #set(name: Name, value: unknown): void {
    this.#pending = { ...this.#pending, [name]: value };
    if (this.game.service) void this.service;
  }

  protected chooseGame(): GameChoice {
    return { service: this.service };
  }

  override attributeChangedCallback(attribute: string, old: string | null, value: string | null): void {
    const name = BY_ATTRIBUTE.get(attribute);
    if (name) this.#set(name, value);
    else if (attribute === 'id') refreshLinks();
    else super.attributeChangedCallback(attribute, old, value);
  }

  override connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      this.#set(name, value);
    }
    super.connectedCallback();
  }
}
