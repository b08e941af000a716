import { distinctUntilChanged, map, scan, type Observable } from 'rxjs';
import type { GameService } from '../../../game/game-service.js';
import { sameFields } from '../../../platform/same-fields.js';

/** A player's garbage, in rows. */
export interface Tally {
  readonly incoming: number;
  readonly sent: number;
  /** What `sent` last grew by. */
  readonly lastAttack: number;
}

export const NO_TALLY: Tally = { incoming: 0, sent: 0, lastAttack: 0 };

export function tallyOf(service: GameService): Observable<Tally> {
  return service.state$.pipe(
    map((state) => ({ incoming: state?.incoming ?? 0, sent: state?.sent ?? 0 })),
    distinctUntilChanged(sameFields),
    scan<Omit<Tally, 'lastAttack'>, Tally, null>((before, now) => {
      if (!before) return { ...now, lastAttack: 0 };
      const grown = now.sent - before.sent;
      return { ...now, lastAttack: grown ? Math.max(0, grown) : before.lastAttack };
    }, null),
  );
}
