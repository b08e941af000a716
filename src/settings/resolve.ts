import { COMMON_ACTIONS } from '../engine/actions.js';
import { readOptions, type GameOptions, type Options } from '../engine/options.js';
import { RULE_SETS } from '../engine/rules/index.js';
import { categoryOf, dailySeed } from '../scores/model/category.js';
import { contradictionsIn } from './contradictions.js';
import { bindKeys, readKeys, type Command } from './key-bindings.js';
import { attributeOf, readValue } from './readers.js';
import { RULE_STYLES } from './rule-styles.js';
import type { PageSettings, Preferences, SettingName, Settings, SettingsInput } from './settings.js';
import { isPreference, SETTING_NAMES, SETTINGS, type Setting } from './table.js';

/** What the page and the player have set, checked. */
export interface Choices {
  /** Lacks what the rule set decides: a rule that nobody set, and `previews`. */
  readonly values: Partial<PageSettings>;
  readonly rules: GameOptions;
  readonly locked: readonly SettingName[];
  readonly keysByRules: Preferences['keysByRules'];
  /** A message for each bad value of the page's. */
  readonly problems: readonly string[];
}

/** Lays the player's choices over the page's settings over the defaults. */
export function readChoices(page: SettingsInput, preferences: Preferences): Choices {
  const values: Partial<PageSettings> = {};
  const given: Partial<PageSettings> = {};
  const rules: GameOptions = {};
  const locked: SettingName[] = [];
  const problems: string[] = [];

  function choose<Name extends SettingName>(name: Name): void {
    const setting: Setting<PageSettings[Name]> = SETTINGS[name];
    const { value: fromPage, problem } = readValue(name, page[name], setting, rules);
    const isLocked = setting.locks && fromPage !== undefined && fromPage !== '';
    const preferred = isPreference(name) && !isLocked ? preferences[name] : undefined;
    const value = readValue(name, preferred, setting, rules).value ?? fromPage ?? setting.usual;
    if (problem) problems.push(problem);
    if (fromPage !== undefined) given[name] = fromPage;
    if (isLocked) locked.push(name);
    if (value === undefined) return;
    values[name] = value;
    if (setting.isRule) Object.assign(rules, { [name]: value });
  }

  SETTING_NAMES.forEach(choose);
  for (const name in page)
    if (!Object.hasOwn(SETTINGS, name)) problems.push(`There is no setting ${attributeOf(name)}.`);
  problems.push(...contradictionsIn(given));
  return { values, rules, locked, keysByRules: preferences.keysByRules, problems };
}

/** For a game started on that date. Its seed is empty where it is to be fresh. */
export function optionsFor(
  { values: { spawn, seed, practice, gravity }, rules }: Choices,
  date: Date,
): Options {
  return readOptions({
    ...rules,
    spawn,
    gravity: practice ? gravity : 'on',
    seed: seed === 'daily' ? dailySeed(date) : seed,
  });
}

/** The settings around a game of those options. */
export function settingsFor({ values, locked, keysByRules }: Choices, options: Options): Settings {
  const { topLevel, extraActions } = RULE_SETS[options.rules];
  const { previews, headroom, paletteByLevel, keys } = RULE_STYLES[options.rules];
  const actions = [...COMMON_ACTIONS, ...extraActions].filter((action) => !values.disable?.includes(action));
  const commands: Command[] = [...actions, 'pause', 'restart'];
  if (values.narration) commands.push('heights');
  if (options.practice) commands.push('undo', 'redo');
  const overrides = [values.keys, keysByRules?.[options.rules]].map((keys) => readKeys(String(keys)) ?? {});
  // Every setting has a value by now: its own, or the rule set's.
  const all = {
    previews,
    ...values,
    ...options,
    spawn: values.spawn,
    gravity: values.gravity,
  } as PageSettings;
  return {
    ...all,
    category: categoryOf(options, ''),
    actions,
    bindings: bindKeys(keys, commands, overrides),
    topLevel,
    recorded: !options.practice,
    headroom,
    paletteByLevel,
    locked,
  };
}
