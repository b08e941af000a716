import type { Subscription } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import type { Preferences } from '../game/settings.js';
import { readRecord, writeRecord } from '../scores/device-storage.js';

const KEY = 'preferences';
const VERSION = 1;

function stored(): Preferences {
  const { preferences } = readRecord(KEY, VERSION) ?? {};
  return typeof preferences === 'object' ? { ...preferences } : {};
}

/** Keeps the player's name and settings on the device. */
export function rememberPreferences(service: GameService): Subscription {
  let known = stored();
  service.prefer(known);
  return service.settings$.subscribe(({ remember }) => {
    const now: Preferences = { ...service.preferences, spawn: undefined };
    // Only what changed is written, so that another tab's choices stand.
    const changed = Object.entries(now).filter(([name, value]) => value !== known[name as keyof Preferences]);
    if (!remember || !changed.length) return;
    known = now;
    writeRecord(KEY, VERSION, { preferences: { ...stored(), ...Object.fromEntries(changed) } });
  });
}

/** Leaves the next visitor nothing: forgets the player's name and settings whenever no game is running. */
export function forgetEachPlayer(service: GameService): Subscription {
  return service.phase$.subscribe((phase) => {
    const chosen = Object.keys(service.preferences);
    if (phase === 'playing' || phase === 'paused' || !chosen.length) return;
    service.prefer(Object.fromEntries(chosen.map((name) => [name, undefined])));
  });
}
