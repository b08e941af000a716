import { interval, type Subscription } from 'rxjs';
import type { GameService, TableQuery } from '../../game/game-service.js';
import { listen, visibility } from '../../page/listen.js';
import { during } from '../../game/streams.js';

const REFRESH_MS = 30_000;
/** Scrolling past again and again asks no more often than this. */
const FRESH_MS = 5000;

/** Refreshes a remote table when the tab is shown again, and now and then while the panel is in view. */
export function keepFresh(
  panel: Element,
  service: GameService,
  storage: TableQuery['storage'],
): Subscription {
  const { scheduler } = service;
  let refreshedAt = scheduler.now();
  const refresh = () => {
    refreshedAt = scheduler.now();
    service.refreshScores(storage);
  };
  const stopListening = listen(document, 'visibilitychange', () => document.hidden || refresh());
  const refreshing = during(visibility(panel), Boolean, () => {
    if (scheduler.now() - refreshedAt > FRESH_MS) refresh();
    return interval(REFRESH_MS, scheduler).subscribe(refresh);
  });
  refreshing.add(stopListening);
  return refreshing;
}
