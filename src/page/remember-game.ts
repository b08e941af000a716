import { Subject, Subscription } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import type { SavedGame } from '../game/run.js';
import type { Settings } from '../game/settings.js';
import {
  onOtherTabWrite,
  readRecord,
  removeRecord,
  storedKeys,
  writeRecord,
} from '../scores/device-storage.js';
import { canonicalStorage } from '../scores/open-store.js';
import { onLeaving } from './leaving.js';
import { registry } from './registry.js';

const PREFIX = 'game:';
const VERSION = 1;
/** Daily seeds make a category a day, so old unfinished games have to go. */
const MOST_GAMES = 8;
/** A browser that crashes gives no warning, so a game is also saved this often, at a lock. */
const SAVE_EVERY_MS = 10_000;

/** Marks the games that this page saved. */
const TAB = Math.random();

/** Another game on this page has saved or removed one. */
const written$ = new Subject<void>();

/** One game for each store and contest. The memory store keeps none: its scores last only for the page. */
function keyOf({ storage, category, stack, queue, piece }: Settings): string | undefined {
  const store = typeof storage === 'string' ? canonicalStorage(storage) : location.pathname;
  const presets = stack.join('') + queue + (piece ? JSON.stringify(piece) : '');
  return store.startsWith('memory:') ? undefined : PREFIX + [store, category, presets].join(' ').trim();
}

function read(key: string | undefined): SavedGame | null {
  const { id, replay, pausedMs } = (key && readRecord(key, VERSION)) || {};
  return typeof id === 'string' && replay
    ? ({ id, replay, pausedMs: Number(pausedMs) || 0 } as SavedGame)
    : null;
}

function dropOldest(): void {
  const keys = storedKeys(PREFIX) ?? [];
  if (keys.length <= MOST_GAMES) return;
  const dated = keys.map((key) => ({ key, savedAt: Number(readRecord(key, VERSION)?.savedAt) }));
  const newestFirst = dated.filter(({ savedAt }) => savedAt).sort((a, b) => b.savedAt - a.savedAt);
  for (const { key } of newestFirst.slice(MOST_GAMES)) removeRecord(key);
}

/** Keeps an unfinished game on the device, and offers it in the menu of a later visit. */
export function rememberGame(service: GameService): Subscription {
  const remembering = new Subscription(() => service.offer(null));
  let savedKey: string | undefined;
  let savedAtMs = 0;

  const remove = (key: string | undefined, id: string | undefined) => {
    if (!id || read(key)?.id !== id) return;
    removeRecord(key!);
    written$.next();
  };
  const save = () => {
    const { saved, state } = service;
    const key = keyOf(service.settings);
    if (!saved) return;
    if (key !== savedKey) remove(savedKey, saved.id);
    savedKey = key;
    savedAtMs = state!.timeMs;
    if (key && writeRecord(key, VERSION, { ...saved, savedAt: Date.now(), tab: TAB })) dropOldest();
    written$.next();
  };
  const onOffer = () => {
    const saved = read(keyOf(service.settings));
    const isRunningHere = (id: string) =>
      [...registry().links].some((link) => link.service?.runningId === id);
    return saved && !isRunningHere(saved.id) ? saved : null;
  };
  const offer = () => {
    if (service.phase !== 'menu') return;
    try {
      service.offer(onOffer());
    } catch {
      // A game that does not play back is left in place, and not offered.
      service.offer(null);
    }
  };

  remembering.add(
    service.events$.subscribe(({ type, detail }) => {
      if (type === 'tetris-start') {
        savedAtMs = 0;
        // A new game replaces the one on offer, and a continued one tells other tabs that it is here now.
        remove(keyOf(service.settings), onOffer()?.id);
        if (service.state!.timeMs > 0) save();
      }
      if (
        type === 'tetris-pause' ||
        (type === 'tetris-lock' && service.state!.timeMs > savedAtMs + SAVE_EVERY_MS)
      )
        save();
      if (type === 'tetris-over') remove(savedKey, detail.entry.id);
    }),
  );
  remembering.add(onLeaving(save));
  // The settings are new on every return to the menu too.
  remembering.add(service.settings$.subscribe(offer));
  remembering.add(written$.subscribe(offer));
  remembering.add(
    onOtherTabWrite(PREFIX, () => {
      const theirs = savedKey && readRecord(savedKey, VERSION);
      if (theirs && theirs.id === service.runningId && theirs.tab !== TAB) service.handOver();
      offer();
    }),
  );
  return remembering;
}
