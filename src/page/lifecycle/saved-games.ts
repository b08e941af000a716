/** The unfinished games in localStorage, and who has continued which. */
import { merge, Subject, type Observable } from 'rxjs';
import type { SavedGame } from '../../game/solo/run.js';
import {
  moveRecord,
  otherTabWrites,
  readRecord,
  removeRecord,
  storedKeys,
  writeRecord,
} from '../../platform/device-storage.js';
import { storeIdentity } from '../../scores/stores/identity.js';
import { canonicalStorage } from '../../scores/stores/open-store.js';
import type { Settings } from '../../settings/settings.js';
import { sharedPage } from '../link/shared-page.js';

export const GAME_PREFIX = 'game:';
const VERSION = 2;
/** Daily seeds make a category a day, so old unfinished games have to go. */
const MOST_GAMES = 8;

const CLAIMS_KEY = 'continued';
const CLAIMS_VERSION = 1;
const MOST_CLAIMS = 50;

const writesHere$ = new Subject<void>();

/** Emits when a game is saved, removed or claimed, in this tab or another. */
export const savedGameChanges = (): Observable<unknown> =>
  merge(writesHere$, otherTabWrites(GAME_PREFIX), otherTabWrites(CLAIMS_KEY));

/** One game for each store and contest. The memory store keeps none: its scores last only for the page. */
export function keyOf(settings: Settings): string | undefined {
  if (!settings.recorded) return undefined;
  // A level that the player chooses is for the next game, and must not hide the one that waits.
  const isChosen = !settings.locked.includes('startLevel');
  return keyIn(isChosen ? settings.category.replace(/;start-level=\d+/, '') : settings.category, settings);
}

/** Takes over a game that 0.1.0 kept under the level that the player has chosen. */
export function moveFromLevelKey(settings: Settings): void {
  const [from, to] = [keyIn(settings.category, settings), keyOf(settings)];
  if (from && to && (readGame(from, 1) ?? readGame(from))) moveRecord(from, to);
}

function keyIn(category: string, { storage, stack, queue, piece }: Settings): string | undefined {
  const store = typeof storage === 'string' ? storeIdentity(canonicalStorage(storage)) : location.pathname;
  const presets = stack.join('') + queue + (piece ? JSON.stringify(piece) : '');
  return store.startsWith('memory:') ? undefined : GAME_PREFIX + [store, category, presets].join(' ').trim();
}

export function readGame(key: string | undefined, version = VERSION): SavedGame | null {
  const { id, replay, pausedMs, name, namedBy } = (key && readRecord(key, version)) || {};
  return typeof id === 'string' && replay
    ? ({ id, replay, pausedMs: Number(pausedMs) || 0, name, namedBy } as SavedGame)
    : null;
}

/** The game under a key, unless an element of this page is playing it. */
export function unfinishedAt(key: string | undefined): SavedGame | null {
  const saved = readGame(key);
  return saved && ![...sharedPage().links].some(({ service }) => service?.runningId === saved.id)
    ? saved
    : null;
}

export function writeGame(key: string, game: SavedGame): void {
  if (writeRecord(key, VERSION, { ...game, savedAt: Date.now() })) dropOldest();
  writesHere$.next();
}

/** Leaves alone another game that has taken the key. */
export function removeGame(key: string | undefined, id: string | undefined): void {
  if (!key || !id || readGame(key)?.id !== id) return;
  removeRecord(key);
  writesHere$.next();
}

/** Notes which element has continued a game. The note outlasts the game, for copies that are frozen meanwhile. */
export function claimGame(id: string, claimant: string): void {
  const others = Object.entries(claims()).filter(([other]) => other !== id);
  const newest = [...others, [id, claimant]].slice(-MOST_CLAIMS);
  writeRecord(CLAIMS_KEY, CLAIMS_VERSION, { claims: Object.fromEntries(newest) });
}

export function isClaimedByAnother(id: string, claimant: string): boolean {
  return (claims()[id] ?? claimant) !== claimant;
}

function claims(): Record<string, unknown> {
  return { ...(readRecord(CLAIMS_KEY, CLAIMS_VERSION)?.claims as object | undefined) };
}

function dropOldest(): void {
  const keys = storedKeys(GAME_PREFIX) ?? [];
  if (keys.length <= MOST_GAMES) return;
  const savedAt = (key: string) => Number((readRecord(key, VERSION) ?? readRecord(key, 1))?.savedAt);
  const dated = keys.map((key) => ({ key, savedAt: savedAt(key) }));
  const newestFirst = dated.filter(({ savedAt }) => savedAt).sort((a, b) => b.savedAt - a.savedAt);
  for (const { key } of newestFirst.slice(MOST_GAMES)) removeRecord(key);
}
