/** Reading the unfinished games in localStorage, and striking out one that has ended. */
import { Subject, type Observable } from 'rxjs';
import type { SavedGame } from '../game/run.js';
import { otherTabWrites, readRecord, writeRecord } from '../scores/device-storage.js';
import { canonicalStorage } from '../scores/open-store.js';
import type { Settings } from '../settings/settings.js';
import { sharedPage } from './shared-page.js';

export const PREFIX = 'game:';
export const VERSION = 1;

/** A game on this page has begun, saved or removed one. */
export const writesHere$ = new Subject<void>();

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

/** Leaves only the id, which tells a copy in another tab that the game is no longer its own. */
export function strikeOut(key: string | undefined, id: string): void {
  if (readGame(key)?.id === id) writeRecord(key!, VERSION, { id });
}

/** The game under a key, unless another element of this page is playing it. */
export function unfinishedAt(key: string | undefined): SavedGame | null {
  const saved = readGame(key);
  return saved && ![...sharedPage().links].some(({ service }) => service?.runningId === saved.id)
    ? saved
    : null;
}
