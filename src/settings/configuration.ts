import type { Options } from '../engine/options.js';
import type { Timeline } from '../replay/format.js';
import { categoryOf } from '../scores/model/category.js';
import { optionsFor, readChoices, settingsFor, type Choices } from './resolve.js';
import type { Preferences, Settings, SettingsInput } from './settings.js';

/** A game to play in place of the one that the page has set: a rival's, or a replay's to go on from. */
export interface Imposed {
  readonly options: Options;
  /** What has been played of it. Such a game is practice. */
  readonly played?: Timeline;
}

const contestOf = (options: Options) =>
  JSON.stringify([categoryOf(options, ''), options.stack, options.queue, options.piece]);

/** What the page has set and what the player has chosen, read once for each change. */
export class Configuration {
  #page: SettingsInput = {};
  #preferences: Preferences = {};
  /** What the page's `fumen` comes to. */
  #position: SettingsInput = {};
  #imposed?: Imposed;
  #read?: Choices;
  #upcoming?: { choices: Choices; seed: string; settings: Settings };
  #reported: readonly string[] = [];

  get preferences(): Preferences {
    return this.#preferences;
  }

  /** The engine's options for a game started now. */
  get options(): Options {
    const own = this.#ownOptions;
    const { spawn, practice, gravity } = own;
    return this.#imposed ? { ...this.#imposed.options, spawn, practice, gravity } : own;
  }

  get imposed(): Imposed | undefined {
    return this.#imposed;
  }

  get #ownOptions(): Options {
    return optionsFor(this.#choices, new Date());
  }

  /** The settings of a game started now. The object stays the same until they change, as a daily seed does. */
  get upcoming(): Settings {
    const own = this.#ownOptions;
    const choices = this.#choices;
    if (this.#upcoming?.choices !== choices || this.#upcoming.seed !== own.seed) {
      const usual = settingsFor(choices, this.options);
      // Or anyone could choose their pieces, by a link to themselves.
      const recorded = usual.recorded && contestOf(this.options) === contestOf(own);
      const settings = { ...usual, recorded, seed: choices.values.seed! };
      this.#upcoming = { choices, seed: own.seed, settings };
    }
    return this.#upcoming.settings;
  }

  /** The same, as the page and the player have set them, whatever game is imposed. */
  get own(): Settings {
    return this.#imposed ? this.around(this.#ownOptions) : this.upcoming;
  }

  get #choices(): Choices {
    // As in a puzzle, the page's queue goes before a fumen's.
    const queue = this.#page.queue || this.#position.queue;
    return (this.#read ??= readChoices({ ...this.#page, ...this.#position, queue }, this.#preferences));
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

  setPosition(position: SettingsInput): void {
    this.#position = position;
    this.#read = undefined;
  }

  impose(game: Imposed | undefined): void {
    this.#imposed = game;
    this.#read = undefined;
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
