import { Subscription, type Observable, type TeardownLogic } from 'rxjs';
import type { GameService } from '../game/game-service.js';
import { select } from '../game/view.js';
import { messageOf } from '../scores/watch-table.js';

/** Runs something for as long as a condition holds. */
export function during<Value>(
  source$: Observable<Value>,
  holds: (value: Value) => boolean,
  start: (running: Subscription) => TeardownLogic,
): Subscription {
  let running = new Subscription();
  const subscription = select(source$, holds).subscribe((on) => {
    running.unsubscribe();
    const now = (running = new Subscription());
    if (on) now.add(start(now));
  });
  subscription.add(() => running.unsubscribe());
  return subscription;
}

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
