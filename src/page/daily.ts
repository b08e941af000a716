import { skip, tap, type Observable } from 'rxjs';
import { during } from '../game/view.js';
import { today$ } from '../scores/today.js';
import type { Seat } from './seat.js';

/** A menu that is left open past midnight shows the new day's game and table. */
export function followTheDate({ source }: Seat): Observable<unknown> {
  return source.view$.pipe(
    during(
      ({ upcoming }) => upcoming.seed === 'daily',
      () => today$.pipe(skip(1)),
    ),
    tap(() => source.send({ type: 'configure', settings: {} })),
  );
}
