import { combineLatest, map, scan, type Observable } from 'rxjs';
import type { GameService } from '../../game/game-service.js';
import type { GameSource } from '../../game/source.js';
import { selectRecord, type View } from '../../game/view.js';
import { matching, TOUCH_SCREEN } from '../../page/media.js';
import { challengeOf } from '../challenge/load.js';
import { roominess } from './box-size.js';
import { composition } from './composition.js';
import type { MoreSheet } from './more-sheet.js';

function pick({ settings, phase }: View) {
  return { settings, isClosed: phase === 'closed', isOver: phase === 'over' };
}

export interface GameModel {
  readonly view: ReturnType<typeof pick>;
  /** The page has put panels inside the tag. */
  readonly isComposed: boolean;
  /** `everRoomy`: panels that were built for a roomy box are kept when it shrinks. */
  readonly box: { readonly isRoomy: boolean; readonly everRoomy: boolean };
  readonly isTouchScreen: boolean;
  readonly isMoreOpen: boolean;
  /** The rival's panel, if there is a rival. */
  readonly rival: unknown;
}

export function gameModel(
  game: HTMLElement & { readonly service: GameService },
  source: GameSource,
  more: MoreSheet,
): Observable<GameModel> {
  return combineLatest({
    view: source.view$.pipe(selectRecord(pick)),
    isComposed: composition(game, game.service),
    box: roominess(game).pipe(
      scan(({ everRoomy }, isRoomy) => ({ isRoomy, everRoomy: everRoomy || isRoomy }), {
        isRoomy: false,
        everRoomy: false,
      }),
    ),
    isTouchScreen: matching(TOUCH_SCREEN),
    isMoreOpen: more.isOpen$,
    rival: challengeOf(source).pipe(map((challenge) => challenge?.panel(game.service))),
  });
}
