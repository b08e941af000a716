import type { Options } from '../engine/options.js';
import { resolveSettings, type Resolved } from './resolve-settings.js';
import { attributeOf, SETTING_NAMES } from './setting-readers.js';
import type { Preferences, SettingsInput } from './settings.js';

/** What the page has set and what the player has chosen. Reports each bad value once. */
export class Configuration {
  preferences: Preferences = {};
  #page: SettingsInput = {};
  #reported: string[] = [];
  readonly #report: (message: string) => void;

  constructor(report: (message: string) => void) {
    this.#report = report;
  }

  configure(changes: SettingsInput): void {
    this.#page = { ...this.#page, ...changes };
    // Whoever switched last decides.
    if ('spawn' in changes) this.prefer({ spawn: undefined });
    // One value can be bad only until the next is set, as start-level="15" is before rules="modern".
    queueMicrotask(() => this.#reportProblems());
  }

  prefer(changes: Preferences): void {
    this.preferences = { ...this.preferences, ...changes };
  }

  resolve(running?: Options): Resolved {
    return resolveSettings(this.#page, this.preferences, running);
  }

  #reportProblems(): void {
    const unknown = Object.keys(this.#page).filter((name) => !(SETTING_NAMES as string[]).includes(name));
    const problems = [
      ...this.resolve().problems,
      ...unknown.map((name) => `There is no setting ${attributeOf(name)}.`),
    ];
    const fresh = problems.filter((message) => !this.#reported.includes(message));
    this.#reported = problems;
    fresh.forEach((message) => this.#report(message));
  }
}
