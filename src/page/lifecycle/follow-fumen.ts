import { distinctUntilChanged, map, Observable, of, skipWhile, switchMap, tap } from 'rxjs';
import type { FumenGame } from '../../game/puzzle/game-position.js';
import type { Source } from '../../game/source.js';
import { select } from '../../game/view.js';
import { resultOf } from '../../platform/errors.js';
import { loadFeature } from '../../platform/lazy.js';
import { sameFields } from '../../platform/same-fields.js';
import type { SettingsInput } from '../../settings/settings.js';

/** A fumen that is bad, or whose reader does not load, is reported and gives no position. */
function positions(source: Source, game: FumenGame): Observable<SettingsInput> {
  return new Observable((subscriber) => {
    const fail = (code: 'diagram' | 'load', message: string) => {
      source.send({ type: 'reportError', code, message });
      subscriber.next({});
    };
    return loadFeature(() => import('../../game/puzzle/game-position.js'), {
      loaded({ positionFor }) {
        const position = resultOf(() => positionFor(game));
        if (position instanceof Error) fail('diagram', position.message);
        else subscriber.next(position);
      },
      failed: (message) => fail('load', message),
    });
  });
}

/** Gives the next game the position in its `fumen`, and keeps it from starting until that is read. */
export function followFumen(source: Source): Observable<unknown> {
  let letGo: (() => void) | undefined;
  return source.view$.pipe(
    select(({ upcoming }) => upcoming),
    map((): FumenGame => {
      const { fumen, rules, rows, columns, actions } = source.configuration.own;
      return { fumen: fumen.trim(), rules, rows, columns, hold: actions.includes('hold') };
    }),
    skipWhile(({ fumen }) => !fumen),
    distinctUntilChanged(sameFields),
    tap(() => (letGo ??= source.holdStart())),
    switchMap((game) => (game.fumen ? positions(source, game) : of({}))),
    tap((position) => {
      const release = letGo;
      letGo = undefined;
      source.send({ type: 'setPosition', position });
      release?.();
    }),
  );
}
