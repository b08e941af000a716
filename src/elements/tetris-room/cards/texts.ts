/** The texts that a room's cards and its speech have in common. */
import { parseGoal } from '../../../engine/goal.js';
import type { Problem } from '../../../game/room/view.js';
import type { StringKey } from '../../../i18n/english.js';
import type { Translator } from '../../../i18n/translator.js';
import { matchPlaces } from '../../../rooms/scoring.js';
import { hasEnoughPlayers, isConnected, type Place, type RoomState } from '../../../rooms/state.js';
import type { Terms } from '../../../rooms/terms.js';
import { goalText } from '../../ui/progress.js';

export const PROBLEM_TEXTS: Record<Problem['code'], StringKey> = {
  'bad-code': 'badCode',
  'not-found': 'noSuchRoom',
  ended: 'roomEnded',
  full: 'roomFull',
  locked: 'roomLocked',
  removed: 'youWereRemoved',
  replaced: 'inAnotherTab',
  host: 'hostOnly',
  'too-few': 'needsTwo',
  name: 'nameRefused',
  banned: 'roomsBanned',
  'sign-in': 'signInFirst',
  guesses: 'tooManyTries',
  rate: 'tooManyTries',
  busy: 'roomsBusy',
  unavailable: 'noServer',
  unreachable: 'noServer',
  version: 'outOfStep',
  malformed: 'outOfStep',
  moves: 'outOfStep',
};

const UPSET_TEXTS = { aborted: 'matchAborted', voided: 'roundLost', 'too-few': 'tooFewLeft' } as const;

/** Why the last match ended early, if it did. */
export function upsetText({ upset, phase }: RoomState, words: Translator): string {
  return upset && phase !== 'playing' ? words.text(UPSET_TEXTS[upset]) : '';
}

/** Why the match has a winner, if the points do not say. */
export function tieText(state: RoomState, words: Translator): string {
  const [first, second] = state.phase === 'over' ? matchPlaces(state) : [];
  return second?.place === 2 && second.points === first?.points ? words.text('wonOnTie') : '';
}

export function goalName(goal: Terms['goal'], words: Translator): string {
  return goal === 'versus' ? words.text('goalVersus') : goalText(parseGoal(goal), words);
}

/** As in "40 lines · Modern · 3 rounds". */
export function termsText({ goal, rules, rounds }: Terms, words: Translator): string {
  const named = goal === 'versus' ? [] : [words.text(rules)];
  return [goalName(goal, words), ...named, words.text('roundCount', { count: rounds })].join(' · ');
}

const VERDICTS = { round: ['youWinRound', 'winsRound'], match: ['youWin', 'wins'] } as const;

/** As in "Ada wins", "You win the round" or "Draw". */
export function verdictOf(
  of: 'round' | 'match',
  places: readonly Place[],
  you: string,
  words: Translator,
): string {
  const [winner, equal] = places.filter(({ place }) => place === 1);
  if (!winner || equal) return words.text('draw');
  return words.text(VERDICTS[of][winner.id === you ? 0 : 1], { name: winner.name });
}

/** What follows a round's standings. */
export function nextText(state: RoomState, words: Translator): string {
  return words.text(hasEnoughPlayers(state) ? 'nextRound' : 'waitingForPlayer', {
    count: state.results.length + 1,
  });
}

/** For all but the host. One who only watches has no name. */
export function waitingText({ members, host }: RoomState, words: Translator): string {
  const member = members.find(({ id }) => id === host);
  if (member && !isConnected(member)) return words.text('hostAway');
  const name = member?.name;
  return name ? words.text('waitingFor', { name }) : words.text('waitingForHost');
}
