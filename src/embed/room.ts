import type { GameService } from '../game/game-service.js';
import { atFirstUse } from './first-use.js';

/** Everyone in a room sees its players' names, and a parent can send a frame that nobody sees into a room of its own. */
export function guardName(service: GameService, remembers: boolean): void {
  const isInForeignPage = parent !== window && !frameElement;
  if (remembers && !isInForeignPage) return;
  service.configure({ remember: false });
  if (remembers) atFirstUse(() => service.configure({ remember: true }));
}
