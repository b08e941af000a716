// The localStorage of a regular player, in version 1 of its formats.
import { playGame } from '../../test/support/submissions.js';

const SCORES_CHARACTERS = 500_000;

/** 500 kB of scores with their replays, and an unfinished game of ten minutes. */
export function regularsStorage() {
  const items = [];
  const add = (key, record) =>
    items.push({ name: `tetris-elements:${key}`, value: JSON.stringify({ version: 1, ...record }) });
  const size = () => items.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
  for (let order = 1; size() < SCORES_CHARACTERS; order++) {
    const entry = playGame(`game-${order}`, { timeMs: 240_000 });
    add(`scores::${entry.id}`, { order, entry });
  }
  const { id, replay } = playGame('unfinished', { timeMs: 600_000 });
  add('game:local: arcade', { id, replay, pausedMs: 0, savedAt: Date.now(), tab: 0 });
  // The game goes first: on a busy machine the browser can lose the last items that it is given.
  return items.reverse();
}
