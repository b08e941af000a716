import type { Options } from '../engine/options.js';
import { optionsFor, readChoices, settingsFor, type Choices } from './resolve.js';
import type { Preferences, Settings, SettingsInput } from './settings.js';

/** What the page has set and what the player has chosen, read once for each change. */
export class Configuration {
  #page: SettingsInput = {};
  #preferences: Preferences = {};
  #read?: Choices;
  #upcoming?: { choices: Choices; seed: string; settings: Settings };
  #reported: readonly string[] = [];

  get preferences(): Preferences {
    return this.#preferences;
  }

  /** The engine's options for a game started now. */
  get options(): Options {
    return optionsFor(this.#choices, new Date());
  }

  /** The settings of a game started now. The object stays the same until they change, as a daily seed does. */
  get upcoming(): Settings {
    const { options } = this;
    const choices = this.#choices;
    if (this.#upcoming?.choices !== choices || this.#upcoming.seed !== options.seed) {
      const settings = { ...settingsFor(choices, options), seed: choices.values.seed! };
      this.#upcoming = { choices, seed: options.seed, settings };
    }
    return this.#upcoming.settings;
  }

  get #choices(): Choices {
    return (this.#read ??= readChoices(this.#page, this.#preferences));
  }

  /** The settings around a game that has begun, which keeps its rules. */
  around(options: Options): Settings {
    return settingsFor(this.#choices, options);
  }

  configure(changes: SettingsInput): void {
    this.#page = { ...this.#page, ...changes };
    this.#read = undefined;
    // The page and the player can both set the spawn mode. The later change wins.
    if ('spawn' in changes) this.prefer({ spawn: undefined });
  }

  prefer(changes: Preferences): void {
    this.#preferences = { ...this.#preferences, ...changes };
    this.#read = undefined;
  }

  /** The messages for the page's bad values that the last call did not give. */
  takeNewProblems(): string[] {
    const { problems } = this.#choices;
    const fresh = problems.filter((message) => !this.#reported.includes(message));
    this.#reported = problems;
    return fresh;
  }
}
