import { createHash } from 'node:crypto';
import { ACTIONS } from '../engine/actions.js';
import { createGame } from '../engine/game.js';
import { perform } from '../engine/moves.js';
import { refuse, type Timeline } from '../engine/replay-format.js';
import { draftOf, type GameState } from '../engine/state.js';
import { runUntil } from '../engine/time.js';

/** A move's time and its action. */
const MOVE_BYTES = 5;

/**
 * Plays a replay as `playTimeline` does, and in the same pass takes its fingerprint, which is the same for
 * every way to write down one game: inputs that did nothing, the spawn switch and idling at the end do not
 * count. Stored entries carry the fingerprint, so a change to it needs a migration.
 */
export function referee({ options, times, actions, timeMs }: Timeline): {
  state: GameState;
  fingerprint: string;
} {
  const state = draftOf(createGame(options));
  const moves = new DataView(new ArrayBuffer(times.length * MOVE_BYTES));
  let size = 0;
  for (let index = 0; index < times.length; index++) {
    const action = actions[index]!;
    runUntil(state, times[index]!);
    if (state.over) refuse(`goes on after the game is over, at input ${index + 1}`);
    if (!perform(state, action) || action === 'spawnAuto' || action === 'spawnManual') continue;
    moves.setUint32(size, times[index]!);
    moves.setUint8(size + 4, ACTIONS.indexOf(action));
    size += MOVE_BYTES;
  }
  runUntil(state, timeMs);
  if (state.timeMs < timeMs) refuse(`goes on after the game is over, at ${state.timeMs} ms`);

  const { rules, seed, rows, startLevel, speed, goal } = options;
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([rules, seed, rows, startLevel, speed, goal, state.pieces, state.score]))
    .update(new Uint8Array(moves.buffer, 0, size))
    .digest('hex');
  return { state, fingerprint };
}
