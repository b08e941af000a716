import { COMMON_ACTIONS } from '../engine/actions.js';
import { readOptions, type GameOptions, type OptionError, type Options } from '../engine/options.js';
import { RULE_SETS } from '../engine/rules/index.js';
import { categoryOf, dailySeed } from '../scores/category.js';
import { bindKeys, readKeys, type Command } from './key-bindings.js';
import { badValue, isGiven, READERS, RULE_READERS, type Reader } from './setting-readers.js';
import {
  PREFERENCE_NAMES,
  type PageSettings,
  type Preferences,
  type Settings,
  type SettingsInput,
} from './settings.js';

export interface Resolved {
  readonly settings: Settings;
  /** For the next game. Its seed is empty where it is to be fresh. */
  readonly options: Options;
  /** A message for each bad value of the page's. */
  readonly problems: string[];
}

/** Lays the player's choices over the page's settings over the defaults. A running game keeps its rules. */
export function resolveSettings(page: SettingsInput, preferences: Preferences, running?: Options): Resolved {
  const problems: string[] = [];
  const locked: (keyof PageSettings)[] = [];
  // Stored preferences can hold anything, and must not reach the page's other settings.
  const chosen: SettingsInput = Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, preferences[name]]));

  let accepted: GameOptions = {};
  for (const [name, tidy] of Object.entries(RULE_READERS) as [
    keyof PageSettings,
    (value: unknown) => unknown,
  ][]) {
    const accepts = (value: unknown, fromPage: boolean) => {
      if (!isGiven(value)) return false;
      try {
        const tried = { ...accepted, [name]: tidy(value) };
        readOptions(tried);
        accepted = tried;
        return true;
      } catch (error) {
        if (fromPage) problems.push(badValue(name, value, (error as OptionError).allowed));
        return false;
      }
    };
    if (accepts(page[name], true)) locked.push(name);
    else accepts(chosen[name], false);
  }

  const values: Record<string, unknown> = {};
  for (const [name, reader] of Object.entries(READERS) as [keyof PageSettings, Reader<unknown>][]) {
    const read = (value: unknown) => (isGiven(value, reader) ? reader.read(value) : undefined);
    const fromPage = read(page[name]);
    if (fromPage === undefined && isGiven(page[name], reader))
      problems.push(badValue(name, page[name], reader.allowed));
    if (name === 'player' && fromPage) locked.push(name);
    values[name] = locked.includes(name) ? fromPage : (read(chosen[name]) ?? fromPage ?? reader.usual);
  }

  const { seed, spawn, keys, previews, narration } = values as unknown as PageSettings;
  const options = readOptions({ ...accepted, spawn, seed: seed === 'daily' ? dailySeed(new Date()) : seed });
  const inForce = running ?? options;
  const rules = RULE_SETS[inForce.rules];
  const actions = [...COMMON_ACTIONS, ...rules.extraActions];
  const commands: Command[] = [...actions, 'pause', 'restart', ...(narration ? ['heights' as const] : [])];
  const overrides = [keys, preferences.keysByRules?.[inForce.rules]].map(
    (text) => readKeys(String(text)) ?? {},
  );
  const settings = {
    ...inForce,
    ...values,
    ...(running && { seed: running.seed }),
    previews: previews ?? rules.previews,
    category: categoryOf(inForce, ''),
    actions,
    bindings: bindKeys(rules, commands, overrides),
    topLevel: rules.topLevel,
    headroom: rules.headroom,
    paletteByLevel: rules.paletteByLevel,
    locked,
  } as unknown as Settings;
  return { settings, options, problems };
}
