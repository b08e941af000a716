import { Subscription, type TeardownLogic } from 'rxjs';
import type { GameService } from '../game/game-service.js';

import { messageOf } from '../scores/watch-table.js';

/** Starts a part once its file has loaded, unless it is no longer wanted by then. */
export function whenLoaded<Module>(
  service: GameService,
  loading: Promise<Module>,
  start: (module: Module) => TeardownLogic,
): Subscription {
  const running = new Subscription();
  loading.then(
    (module) => running.closed || running.add(start(module)),
    (error) => service.reportError('load', `A part that loads on first use did not: ${messageOf(error)}`),
  );
  return running;
}
