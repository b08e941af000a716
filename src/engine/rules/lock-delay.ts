import { dropDistance, isResting } from '../stack.js';
import type { Draft } from '../state.js';
import { restartFall } from './gravity.js';
import type { Locking } from './rule-set.js';

const DELAY_MS = 500;
const RESETS = 15;

/** Starts the delay of a resting piece, or the fall of one in the air. Says whether it locks at once. */
function settle(game: Draft, restartsFall: boolean): boolean {
  let piece = game.piece!;
  if (game.setup.rules.fallPeriod(game.level) === 0 && !isResting(game.stack, piece)) {
    piece = game.piece = piece.moved(0, -dropDistance(game.stack, piece));
    game.spin = 'none';
  }
  const bottom = piece.y + piece.form.bottom;
  if (bottom < game.lowestRow) {
    game.lowestRow = bottom;
    game.resetsLeft = RESETS;
  }
  game.resting = isResting(game.stack, piece);
  if (game.resting) {
    game.touchedDown = true;
    game.dueAt = game.timeMs + DELAY_MS;
  } else if (restartsFall) {
    restartFall(game);
  }
  return game.resting && game.resetsLeft === 0;
}

export const lockDelay: Locking = {
  entered(game) {
    game.touchedDown = false;
    game.resetsLeft = RESETS;
    game.lowestRow = game.piece!.y + game.piece!.form.bottom;
    settle(game, true);
  },
  moved(game) {
    if (game.touchedDown && game.resetsLeft > 0) game.resetsLeft--;
    return settle(game, game.resting);
  },
  fell: (game) => settle(game, true),
};
