/** Unfinished games in localStorage. */
import { Subject, type Observable } from 'rxjs';
import type { SavedGame } from '../game/run.js';
import {
  otherTabWrites,
  readRecord,
  removeRecord,
  storedKeys,
  writeRecord,
} from '../scores/device-storage.js';
import { canonicalStorage } from '../scores/open-store.js';
import type { Settings } from '../settings/settings.js';

const PREFIX = 'game:';
const VERSION = 1;
/** Daily seeds make a category a day, so old unfinished games have to go. */
const MOST_GAMES = 8;
const CLAIMS_KEY = 'continued';
const MOST_CLAIMS = 50;

/** Marks the games that this page saved. */
const TAB = Math.random();

const written$ = new Subject<void>();

/** A game on this page has saved or removed one. */
export const writesHere$: Observable<void> = written$;

export const writesElsewhere = (): Observable<unknown> => otherTabWrites(PREFIX);

/** One game for each store and contest. The memory store keeps none: its scores last only for the page. */
export function keyOf({ storage, category, stack, queue, piece }: Settings): string | undefined {
  const store = typeof storage === 'string' ? canonicalStorage(storage) : location.pathname;
  const presets = stack.join('') + queue + (piece ? JSON.stringify(piece) : '');
  return store.startsWith('memory:') ? undefined : PREFIX + [store, category, presets].join(' ').trim();
}

export function readGame(key: string | undefined): SavedGame | null {
  const { id, replay, pausedMs } = (key && readRecord(key, VERSION)) || {};
  return typeof id === 'string' && replay
    ? ({ id, replay, pausedMs: Number(pausedMs) || 0 } as SavedGame)
    : null;
}

export function writeGame(key: string, game: SavedGame): void {
  if (writeRecord(key, VERSION, { ...game, savedAt: Date.now(), tab: TAB })) dropOldest();
  written$.next();
}

/** Leaves alone another game that has taken the key. */
export function removeGame(key: string | undefined, id: string | undefined): void {
  if (!key || !id || readGame(key)?.id !== id) return;
  removeRecord(key);
  written$.next();
}

/** Notes which element has continued a game. The note outlasts the game, for copies that are frozen meanwhile. */
export function claimGame(id: string, claimant: string): void {
  const others = Object.entries(claims()).filter(([other]) => other !== id);
  writeRecord(CLAIMS_KEY, VERSION, {
    claims: Object.fromEntries([...others, [id, claimant]].slice(-MOST_CLAIMS)),
  });
}

export function isTakenFrom(claimant: string, key: string | undefined, id: string): boolean {
  // Release 0.1.0 makes no claims, and only saves the game as its own.
  const record = key && readRecord(key, VERSION);
  return (claims()[id] ?? claimant) !== claimant || (!!record && record.id === id && record.tab !== TAB);
}

function claims(): Record<string, unknown> {
  return { ...(readRecord(CLAIMS_KEY, VERSION)?.claims as object | undefined) };
}

function dropOldest(): void {
  const keys = storedKeys(PREFIX) ?? [];
  if (keys.length <= MOST_GAMES) return;
  const dated = keys.map((key) => ({ key, savedAt: Number(readRecord(key, VERSION)?.savedAt) }));
  const newestFirst = dated.filter(({ savedAt }) => savedAt).sort((a, b) => b.savedAt - a.savedAt);
  for (const { key } of newestFirst.slice(MOST_GAMES)) removeRecord(key);
}
