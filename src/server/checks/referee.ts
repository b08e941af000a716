import { createHash } from 'node:crypto';
import { ACTIONS, type Action } from '../../engine/actions.js';
import { COLUMNS } from '../../engine/shapes.js';
import type { Timeline } from '../../replay/format.js';
import { playTimeline } from '../../replay/play.js';
import type { GameState } from '../../engine/state.js';

/** A move's time and its action. */
const MOVE_BYTES = 5;

/**
 * Plays a replay, and in the same pass takes its fingerprint, which is the same for
 * every way to write down one game: inputs that did nothing, the spawn switch and idling at the end do not
 * count. Stored entries carry the fingerprint, so a change to it needs a migration.
 */
export function referee(timeline: Timeline): { state: GameState; fingerprint: string } {
  const { options, times, actions } = timeline;
  const moves = new DataView(new ArrayBuffer(times.length * MOVE_BYTES));
  let size = 0;
  const state = playTimeline(timeline, (index) => {
    const action = actions[index] as Action;
    if (action === 'spawnAuto' || action === 'spawnManual') return;
    moves.setUint32(size, times[index]!);
    moves.setUint8(size + 4, ACTIONS.indexOf(action));
    size += MOVE_BYTES;
  });

  const { rules, seed, columns, rows, startLevel, speed, goal } = options;
  const game = [rules, seed, rows, startLevel, speed, goal, state.pieces, state.score];
  // The usual width is left out, as it is in the fingerprints of version 1.
  if (columns !== COLUMNS) game.push(columns);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify(game))
    .update(new Uint8Array(moves.buffer, 0, size))
    .digest('hex');
  return { state, fingerprint };
}
