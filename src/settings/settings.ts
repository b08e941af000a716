import type { Action, Goal, PresetPiece, RulesName } from '../engine/index.js';
import type { Strings } from '../i18n/english.js';
import type { Replay } from '../replay/format.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { ScoreStore } from '../scores/stores/store.js';
import type { KeyBindings } from './key-bindings.js';

/** The built-in buttons and panels that a page can leave out. */
export const HIDABLE = [
  'exit',
  'close',
  'settings',
  'sound',
  'watch',
  'download',
  'name',
  'spawn',
  'keys',
  'hold',
  'next',
  'stats',
  'clock',
  'scoreboard',
  'messages',
  'controls',
] as const;
export type Hidable = (typeof HIDABLE)[number];

/** The moves that a page can take away. */
export const DISABLABLE = [
  'hold',
  'hardDrop',
  'softDrop',
  'dropSix',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'reflect',
  'left',
  'right',
] as const;

/** What a page can set. Each is a property of `<tetris-game>`, and all but `piece` an attribute. */
export interface PageSettings {
  rules: RulesName;
  columns: number;
  rows: number;
  startLevel: number;
  speed: number;
  goal: Goal;
  stack: readonly string[];
  queue: string;
  piece: PresetPiece | null;
  /** Empty for a fresh one each game. */
  seed: string;
  spawn: 'auto' | 'manual';
  practice: boolean;
  /** `off` applies only in practice. */
  gravity: 'on' | 'off';
  /** A code whose stack and queue take the place of those above. */
  fumen: string;
  challenge: boolean;
  /** A replay's URL, a replay or an entry. Empty for none. */
  rival: string | Replay | ScoreEntry;
  previews: number;
  player: string;
  storage: string | ScoreStore;
  top: number;
  layout: 'full' | 'compact' | 'board' | 'none';
  keys: string;
  das: number;
  arr: number;
  /** Milliseconds a row while soft drop is held; null repeats like a shift. */
  softDrop: number | null;
  keyboard: 'focus' | 'page' | 'off';
  autoPause: 'focus' | 'hidden' | 'off';
  theme: 'auto' | 'light' | 'dark' | 'page';
  ghost: boolean;
  remember: boolean;
  patterns: boolean;
  sound: boolean;
  /** 0–1. */
  volume: number;
  /** Files in place of the built-in sounds, in the syntax of the attribute. */
  sounds: string;
  fullscreen: boolean;
  narration: boolean;
  autostart: boolean;
  attract: boolean;
  selfPlay: boolean;
  keepAlive: boolean;
  countdown: 'auto' | 'on' | 'off';
  /** Milliseconds. */
  dropGuard: number;
  period: string;
  hide: readonly Hidable[];
  disable: readonly Action[];
  strings: Partial<Strings>;
}

/** Any setting may also be given as an attribute's text. Null or undefined restores the default. */
export type SettingsInput = { [Name in keyof PageSettings]?: PageSettings[Name] | string | null };

/** The settings in force, with what follows from them. */
export interface Settings extends Readonly<PageSettings> {
  /** The score table that the game belongs in. */
  readonly category: string;
  /** The rule set's actions, without those of `disable`. */
  readonly actions: readonly Action[];
  readonly bindings: KeyBindings;
  readonly topLevel: number;
  /** @internal False for a game that goes to no table, and is not kept unfinished. */
  readonly recorded: boolean;
  /** Rows above the visible ones that are worth drawing, since pieces enter there. */
  readonly headroom: number;
  readonly paletteByLevel: boolean;
  /** The settings that the page has fixed against the player's choice. */
  readonly locked: readonly (keyof PageSettings)[];
}

export type SettingName = keyof PageSettings;

/** The settings that the player can choose too. */
export const PREFERENCE_NAMES = [
  ...['player', 'spawn', 'startLevel', 'das', 'arr', 'softDrop'],
  ...['ghost', 'patterns', 'narration', 'sound', 'volume'],
] as const;
export type PreferenceName = (typeof PREFERENCE_NAMES)[number];

/** The player's own choices, which go before the page's settings unless those are `locked`. */
export interface Preferences extends Partial<Pick<PageSettings, PreferenceName>> {
  /** For each rule set, overrides in the syntax of the `keys` attribute. */
  keysByRules?: Partial<Record<RulesName, string>>;
}

/** The name that the page has set with `player`, or else empty. */
export function pagePlayer({ locked, player }: Settings): string {
  return locked.includes('player') ? player : '';
}
