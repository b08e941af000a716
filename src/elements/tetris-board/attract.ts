import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  interval,
  map,
  scan,
  switchMap,
  type Observable,
} from 'rxjs';
import { PACE_MS, planMoves } from '../../bot/planner.js';
import { advance, createGame, step, type Action, type GameState } from '../../engine/index.js';
import type { GameSource } from '../../game/source.js';
import { matching, REDUCED_MOTION, visibility } from '../../page/media.js';
import { randomId } from '../../scores/random-id.js';
import type { Settings } from '../../settings/settings.js';

interface BotGame {
  readonly state: GameState;
  /** The moves that are left for the falling piece. */
  readonly plan: Action[];
}

function afterMove(game: BotGame | undefined, { rules, columns, rows }: Settings): BotGame {
  const options = game?.state.options;
  const fits = options?.rules === rules && options.columns === columns && options.rows === rows;
  if (!game || game.state.over || !fits) {
    return { state: createGame({ rules, columns, rows, seed: randomId() }), plan: [] };
  }
  const [move = 'hardDrop', ...plan] = game.plan.length ? game.plan : planMoves(game.state);
  const state = advance(step(game.state, move), PACE_MS);
  return { state, plan: state.pieces === game.state.pieces ? plan : [] };
}

/**
 * The bot's games, while the board is in view and motion is welcome. It plays on the engine alone, so the source
 * has no event, state or score from it.
 */
export function botGames(source: GameSource, board: Element): Observable<GameState> {
  return combineLatest([matching(REDUCED_MOTION), visibility(board)]).pipe(
    map(([reduced, visible]) => visible && !reduced),
    distinctUntilChanged(),
    switchMap((welcome) => (welcome ? interval(PACE_MS, source.scheduler) : EMPTY)),
    map(() => source.view.settings),
    scan<Settings, BotGame, undefined>(afterMove, undefined),
    map(({ state }) => state),
  );
}
