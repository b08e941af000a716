import { Subscription } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import { listen } from './listen.js';

/** A phone may end a hidden tab without `pagehide`, so being hidden counts as leaving too. */
export function onLeaving(leaving: () => void): Subscription {
  const listening = new Subscription(listen(window, 'pagehide', leaving));
  listening.add(listen(document, 'visibilitychange', () => document.hidden && leaving()));
  return listening;
}

export function recordOnLeaving(service: GameService): Subscription {
  let recorded = '';
  return onLeaving(() => {
    // A closing page is hidden first, and one request is enough.
    const result = [service.runningId, service.state?.score, service.settings.player].join();
    if (result !== recorded) service.recordSoFar();
    recorded = result;
  });
}
