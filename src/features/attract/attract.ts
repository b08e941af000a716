import { interval, type Subscription } from 'rxjs';
import { planMoves } from '../../bot/planner.js';
import { advance, createGame, step, type Action, type GameState } from '../../engine/index.js';
import type { GameService } from '../../game/game-service.js';
import { matching, REDUCED_MOTION, visibility } from '../../page/listen.js';
import { during } from '../../game/streams.js';
import { randomId } from '../../scores/random-id.js';

/** Slow enough to follow by eye. */
const MOVE_MS = 120;

/**
 * Has the bot play behind the start menu, while the board is in view and motion is welcome. It plays on the
 * engine alone, so the service has no event, state or score from it.
 */
export function attract(
  service: GameService,
  board: Element,
  draw: (state: GameState | null) => void,
): Subscription {
  let game: GameState | undefined;
  let plan: Action[] = [];
  let plannedFor = -1;

  const move = () => {
    const { rules, rows } = service.settings;
    if (!game || game.over || game.options.rules !== rules || game.options.rows !== rows) {
      game = createGame({ rules, rows, seed: randomId() });
      plannedFor = -1;
    } else {
      if (plannedFor !== game.pieces) plan = planMoves(game);
      plannedFor = game.pieces;
      game = advance(step(game, plan.shift() ?? 'hardDrop'), MOVE_MS);
    }
    draw(game);
  };

  return during(
    service.phase$,
    (phase) => phase === 'menu',
    (inMenu) => {
      inMenu.add(() => {
        game = undefined;
        draw(null);
      });
      return during(
        matching(REDUCED_MOTION),
        (reduced) => !reduced,
        () => during(visibility(board), Boolean, () => interval(MOVE_MS, service.scheduler).subscribe(move)),
      );
    },
  );
}
