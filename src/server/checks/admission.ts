import { readReplay, type Replay } from '../../replay/format.js';
import { NO_BAN_REASON } from '../../scores/model/delivery.js';
import { standingOf } from '../../scores/model/ranking.js';
import { isOutdone } from '../../scores/model/results.js';
import type { Rivals, Score, StoredScore } from '../archive/archive.js';
import { refuse } from '../refusal.js';
import type { Bans } from '../tables/bans.js';

export function checkNotBanned(bans: Bans, name: string, identity?: string | null): void {
  const ban = bans.of(name, identity);
  if (ban) refuse('banned', ban.reason || NO_BAN_REASON);
}

const isSameGame = (one: Replay, other: Replay) =>
  JSON.stringify(one.options) === JSON.stringify(other.options);

/** Whether `later` has all the moves of `earlier`, and is at the same point or further on. */
function continues(later: Replay, earlier: Replay): boolean {
  return (
    later.timeMs >= earlier.timeMs &&
    later.inputs.startsWith(earlier.inputs) &&
    (readReplay(later).times[earlier.count] ?? Infinity) >= earlier.timeMs
  );
}

/** Throws a `Refusal` unless the score may take the place of the stored one with its id. */
function checkReplacement(score: Score, stored: StoredScore): void {
  if (stored.keyHash !== score.keyHash)
    refuse('owner', 'This id is listed already, with another key. Only its player can replace it.');
  if (stored.identity && stored.identity !== score.identity)
    refuse('owner', 'This game is listed already, for another signed-in player.');
  if (!isSameGame(score.replay, stored.replay))
    refuse('replay', 'The replay does not continue the one that is listed under this id.');

  const goesOn = continues(score.replay, stored.replay);
  // Two requests with one replay differ in their names, and only their sequence tells which is the later.
  const isOvertaken = (score.sequence ?? 1) < (stored.sequence ?? 1);
  if ((!goesOn || isOvertaken) && continues(stored.replay, score.replay))
    refuse('outdone', 'A later result of this game is listed already.');
  // Two tabs can each play on from one saved game.
  if (!goesOn && !isOutdone(stored.entry, score.entry))
    refuse('outdone', 'Another copy of this game is listed already, and did at least as well.');
}

/** Decides what to store, or throws a `Refusal`. */
export function admit(score: StoredScore, { stored, twinId, wasDeleted }: Rivals, bans: Bans): StoredScore {
  checkNotBanned(bans, score.entry.name, score.identity);
  if (stored) {
    checkReplacement(score, stored);
    // Or a new name would bring it back.
    checkNotBanned(bans, stored.entry.name, stored.identity);
  } else if (wasDeleted) refuse('deleted', 'This game was removed from the table.');
  if (twinId !== undefined && twinId !== score.entry.id)
    refuse('duplicate', 'This replay is listed already.');
  if (!stored || standingOf(stored.entry) !== standingOf(score.entry)) return score;
  // A retry or a late name does not lose a tie that it had won, or move to another period.
  return { ...score, entry: { ...score.entry, date: stored.entry.date }, arrival: stored.arrival };
}
