import { createGame } from '../engine/game.js';
import { perform } from '../engine/moves.js';
import type { Timeline } from '../engine/replay-format.js';
import { draftOf } from '../engine/state.js';
import { runUntil } from '../engine/time.js';
import { digest } from './digest.js';

/**
 * The same for every way to write down one game. Inputs that did nothing, the spawn switch and idling at
 * the end do not count. Stored entries carry it, so a change here needs a migration.
 */
export function fingerprintOf({ options, times, actions, timeMs }: Timeline): string {
  const game = draftOf(createGame(options));
  let moves = '';
  actions.forEach((action, index) => {
    runUntil(game, times[index]!);
    if (perform(game, action) && action !== 'spawnAuto' && action !== 'spawnManual') {
      moves += times[index] + action;
    }
  });
  runUntil(game, timeMs);
  const { rules, seed, rows, startLevel, speed, goal } = options;
  return digest(JSON.stringify([rules, seed, rows, startLevel, speed, goal, game.pieces, game.score, moves]));
}
