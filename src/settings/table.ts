import { readOptions, type Options } from '../engine/options.js';
import type { Replay } from '../replay/format.js';
import { cleanName } from '../scores/model/entry.js';
import { canonicalStorage } from '../scores/stores/open-store.js';
import { ALLOWED_PERIODS, readPeriod } from '../scores/model/period.js';
import type { ScoreStore } from '../scores/stores/store.js';
import { faultOfKeys, readKeys } from './key-bindings.js';
import {
  decimal,
  isAmong,
  keyword,
  onOrOff,
  range,
  someOf,
  stackRows,
  text,
  THEME,
  toggle,
  word,
  type Reader,
} from './readers.js';
import { DISABLABLE, HIDABLE, type PageSettings, PREFERENCE_NAMES, type SettingName } from './settings.js';
import { SOUNDS } from './sounds.js';
import { STRINGS } from './strings.js';

export interface Setting<Value> extends Reader<Value> {
  /** An option of the engine, which has its limits and its default. It applies from the next game. */
  readonly isRule?: true;
  /** Once the page has set it, the player cannot. */
  readonly locks?: true;
  /** Too rich a value for an attribute. */
  readonly propertyOnly?: true;
}

type Table = { [Name in SettingName]: Setting<PageSettings[Name]> };

/** `tidy` only undoes how people type the value. The engine judges it, beside the rules read before it. */
function rule<Name extends keyof Options>(
  name: Name,
  tidy: (given: unknown) => unknown,
): Setting<Options[Name]> {
  return {
    isRule: true,
    locks: true,
    read: (given, options) => readOptions({ ...options, [name]: tidy(given) })[name],
  };
}

const scalar = (given: unknown) => (typeof given === 'object' ? undefined : text(given));

function isStore(given: unknown): given is ScoreStore {
  const { watch, save } = given as Partial<ScoreStore>;
  return typeof watch === 'function' && typeof save === 'function';
}

/** Every setting, in the order in which they are read. */
export const SETTINGS: Table = {
  rules: rule('rules', word),
  columns: rule('columns', decimal),
  rows: rule('rows', decimal),
  startLevel: rule('startLevel', decimal),
  speed: rule('speed', decimal),
  stack: rule('stack', (given) => stackRows(given).map((row) => row.toUpperCase())),
  queue: rule('queue', (given) => String(given).replace(/[\s,]/g, '').toUpperCase()),
  piece: { ...rule('piece', (given) => given), propertyOnly: true },
  // After the stack, since it is a dig goal that gives way to one.
  goal: rule('goal', (given) => word(given).replace(/:0+/, ':')),
  seed: { usual: '', allowed: 'text', read: (given) => scalar(given)?.replace(/^daily$/i, 'daily') },
  spawn: keyword('auto', 'manual'),
  practice: { ...toggle('practice'), isRule: true },
  gravity: {
    usual: 'on',
    allowed: 'on, off',
    read: (given) => (onOrOff(given) ? 'on' : onOrOff(given) === false ? 'off' : undefined),
  },
  fumen: { usual: '', allowed: 'a fumen code', read: scalar },
  challenge: toggle('challenge'),
  rival: { usual: '', read: (given) => (typeof given === 'object' ? (given as Replay) : text(given)) },
  previews: range(0, 6),
  player: {
    usual: '',
    allowed: 'text',
    locks: true,
    read: (given) => scalar(given) && cleanName(text(given)),
  },
  storage: {
    usual: 'local',
    allowed: 'local, local:name, memory, a URL, scheme:rest or a ScoreStore',
    read(given) {
      if (isStore(given)) return given;
      // These would pass for a relative URL, and results would wait for it for ever.
      if (/^(none|off|false|session(storage)?)$/i.test(text(given))) return;
      if (typeof given === 'string' && canonicalStorage(text(given))) return text(given);
    },
  },
  top: range(1, 100, 3),
  layout: keyword('full', 'compact', 'board', 'none'),
  keys: {
    usual: '',
    fault: (given) => faultOfKeys(text(given)),
    read: (given) => readKeys(text(given)) && text(given),
  },
  das: range(0, 2000, 167),
  arr: range(0, 1000, 33),
  softDrop: { ...range(0, 1000), usual: null },
  keyboard: keyword('focus', 'page', 'off'),
  autoPause: keyword('focus', 'hidden', 'off'),
  theme: THEME,
  ghost: toggle('ghost', true),
  remember: toggle('remember', true),
  patterns: toggle('patterns'),
  sound: toggle('sound'),
  volume: range(0, 1, 0.6, false),
  sounds: SOUNDS,
  fullscreen: toggle('fullscreen'),
  narration: toggle('narration'),
  autostart: toggle('autostart'),
  attract: toggle('attract'),
  selfPlay: toggle('self-play'),
  keepAlive: toggle('keep-alive'),
  countdown: keyword('auto', 'on', 'off'),
  dropGuard: range(0, 500, 117),
  period: { usual: 'all', allowed: ALLOWED_PERIODS, read: (given) => readPeriod(text(given)) },
  hide: someOf('hide', HIDABLE),
  disable: someOf('disable', DISABLABLE),
  strings: STRINGS,
};

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** Stored preferences can hold anything, and must not reach the page's other settings. */
export const isPreference = isAmong(PREFERENCE_NAMES);
