import type { Draft } from '../state.js';
import type { Locking } from './rule-set.js';

export function restartFall(game: Draft): void {
  const period = game.setup.rules.fallPeriod(game.level);
  game.dueAt = game.timeMs + Math.max(1, Math.round(period / game.options.speed));
}

/** The piece locks on the fall tick that finds it resting; shifts and turns buy no time. */
export const lockOnTick: Locking = {
  entered: restartFall,
  moved: () => false,
  fell(game) {
    restartFall(game);
    return false;
  },
};

/** Nothing falls, and only a hard drop locks. */
export const floating: Locking = {
  entered(game) {
    game.dueAt = Infinity;
  },
  moved(game) {
    // Nobody is kept waiting here, so a player may try a kick any number of times.
    game.upwardKicks = 0;
    return false;
  },
  fell: () => false,
};
