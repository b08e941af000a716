/** A game is saved several times: when its tab is hidden, at its end, and when it is named. */
import type { ScoreEntry } from './entry.js';

/** Of two results of one game. Neither its score nor its time ever goes down; of two copies, the better counts as later. */
export const isOlder = (a: ScoreEntry, b: ScoreEntry) => (a.score - b.score || a.timeMs - b.timeMs) < 0;

/** Names match in any letter case. Results without a name belong to nobody. */
export const isSamePlayer = (a: { name: string }, b: { name: string }) =>
  !!a.name && String(a.name).toLowerCase() === String(b.name).toLowerCase();
