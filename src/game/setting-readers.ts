import { quote } from '../engine/options.js';
import { cleanName } from '../scores/entry.js';
import { canonicalStorage } from '../scores/open-store.js';
import type { ScoreStore } from '../scores/store.js';
import { COMMANDS, readKeys } from './key-bindings.js';
import type { PageSettings } from './settings.js';

/** Reads a value as people type it. `read` gives undefined for a bad one. */
export interface Reader<Value> {
  readonly usual?: Value;
  readonly allowed?: string;
  read(value: unknown): Value | undefined;
}

const text = (value: unknown) => (typeof value === 'object' ? quote(value) : String(value)).trim();
const word = (value: unknown) => text(value).replace(/\s/g, '').toLowerCase();
const scalar = (value: unknown) => (typeof value === 'object' ? undefined : text(value));

function decimal(value: unknown): number {
  const digits = text(value)
    .replace(',', '.')
    .replace(/\s*ms$/i, '');
  return /^[+-]?[\d.]+$/.test(digits) ? Number(digits) : NaN;
}

function onOrOff(value: unknown): boolean | undefined {
  if (/^(|on|true|yes|1)$/.test(word(value))) return true;
  if (/^(off|false|no|0)$/.test(word(value))) return false;
}

function keyword<const Word extends string>(...words: Word[]): Reader<Word> {
  return {
    usual: words[0],
    allowed: words.join(', '),
    read: (value) => words.find((known) => known === (onOrOff(value) === false ? 'off' : word(value))),
  };
}

export function range(least: number, most: number, usual?: number, whole = true): Reader<number> {
  return {
    usual,
    allowed: `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`,
    read(value) {
      const number = decimal(value);
      return number >= least && number <= most && !(whole && number % 1) ? number : undefined;
    },
  };
}

/** `sound="sound"` is how XHTML and some template engines write a bare attribute. */
function toggle(name: string, usual = false): Reader<boolean> {
  return { usual, allowed: 'on, off', read: (value) => word(value) === name || onOrOff(value) };
}

/** These only tidy a value. The engine has the limits and the defaults. */
export const RULE_READERS = {
  rules: word,
  rows: decimal,
  startLevel: decimal,
  speed: decimal,
  goal: (value: unknown) => word(value).replace(/:0+/, ':'),
  stack: (value: unknown) =>
    (Array.isArray(value) ? value.join('/') : text(value)).toUpperCase().match(/[^\s/]+/g) ?? [],
  queue: (value: unknown) => String(value).replace(/[\s,]/g, '').toUpperCase(),
  piece: (value: unknown) => value,
};

type OtherSettings = Omit<PageSettings, keyof typeof RULE_READERS>;

export const READERS: { [Name in keyof OtherSettings]: Reader<OtherSettings[Name]> } = {
  seed: { usual: '', allowed: 'text', read: (value) => scalar(value)?.replace(/^daily$/i, 'daily') },
  spawn: keyword('auto', 'manual'),
  previews: range(0, 6),
  player: { usual: '', allowed: 'text', read: (value) => scalar(value) && cleanName(text(value)) },
  storage: {
    usual: 'local',
    allowed: 'local, local:name, memory, a URL, scheme:rest or a ScoreStore',
    read(value) {
      const store = value as ScoreStore;
      if (typeof store.watch === 'function' && typeof store.save === 'function') return store;
      try {
        return typeof value === 'string' && canonicalStorage(text(value)) ? text(value) : undefined;
      } catch {
        return undefined;
      }
    },
  },
  top: range(1, 100, 3),
  layout: keyword('full', 'compact', 'board', 'none'),
  keys: {
    usual: '',
    allowed: `"hold: KeyQ; left: KeyJ ArrowLeft", with KeyboardEvent.code names and ${COMMANDS.join(', ')}`,
    read: (value) => readKeys(text(value)) && text(value),
  },
  das: range(0, 2000, 167),
  arr: range(0, 1000, 33),
  softDrop: { ...range(0, 1000), usual: null },
  keyboard: keyword('focus', 'page', 'off'),
  autoPause: keyword('focus', 'hidden', 'off'),
  theme: keyword('auto', 'light', 'dark'),
  ghost: toggle('ghost', true),
  remember: toggle('remember', true),
  patterns: toggle('patterns'),
  sound: toggle('sound'),
  volume: range(0, 1, 0.6, false),
  narration: toggle('narration'),
  autostart: toggle('autostart'),
  attract: toggle('attract'),
  strings: {
    usual: {},
    allowed: 'an object of texts',
    read: (value) =>
      typeof value === 'object' && Object.values(value!).every((entry) => typeof (entry ?? '') === 'string')
        ? value!
        : undefined,
  },
};

export const SETTING_NAMES = Object.keys({ ...RULE_READERS, ...READERS }) as (keyof PageSettings)[];

export function attributeOf(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Null, undefined and blank text leave a setting alone, but for a switch, where blank is "on". */
export function isGiven(value: unknown, reader?: Reader<unknown>): boolean {
  return value != null && (typeof reader?.usual === 'boolean' || text(value) !== '');
}

export function badValue(name: string, value: unknown, allowed = ''): string {
  return `${attributeOf(name)}=${quote(value)} is not allowed, so the default applies. Use ${allowed}.`;
}
