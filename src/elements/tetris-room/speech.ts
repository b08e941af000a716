import {
  auditTime,
  concatMap,
  distinctUntilChanged,
  filter,
  map,
  merge,
  pairwise,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import type { RoomView } from '../../game/room/view.js';
import type { StringKey } from '../../i18n/english.js';
import type { Translator } from '../../i18n/translator.js';
import { lastRoundPlaces, matchPlaces, withPresentNames } from '../../rooms/scoring.js';
import { playersIn, type Place } from '../../rooms/state.js';
import { screenOf } from './cards/screen.js';
import { nextText, PROBLEM_TEXTS, termsText, upsetText, verdictOf } from './cards/texts.js';
import type { RoomController } from './controller.js';

/** News of the other players is gathered for this long, and counted if there are more names than these. */
const NEWS_MS = 2500;
const MOST_NAMES = 2;

function* placeLines(
  of: 'round' | 'match',
  places: readonly Place[],
  you: string,
  words: Translator,
): Generator<string> {
  yield verdictOf(of, places, you, words);
  const rank = places.find(({ id }) => id === you)?.place ?? 1;
  if (rank > 1) yield words.text('yourPlace', { rank, count: places.length });
}

function* ownLines(before: RoomView, view: RoomView, words: Translator): Generator<string> {
  const { room, you, problem, state } = view;
  if (problem && problem !== before.problem) yield words.text(PROBLEM_TEXTS[problem.code]);
  if (state && state.incoming > (before.state?.incoming ?? 0))
    yield words.text('incoming', { count: state.incoming });
  if (!room || room === before.room) return;

  const screen = screenOf(view);
  const isNew = screen !== screenOf(before) || room.round?.startsAt !== before.room?.round?.startsAt;
  const terms = termsText(room.terms, words);
  if (isNew) yield upsetText(room, words);
  if (screen === 'lobby' && terms !== (before.room && termsText(before.room.terms, words))) yield terms;
  if (!isNew || !room.round) return;
  if (screen === 'final') {
    yield words.text('gameOver');
    return yield* placeLines('match', matchPlaces(room), you, words);
  }
  if (screen === 'round') return yield words.text('round', { count: room.round.number });
  yield* placeLines('round', lastRoundPlaces(room), you, words);
  yield nextText(room, words);
}

function othersLines(before: RoomView, view: RoomView, words: Translator): string[] {
  const { room, you, endings } = view;
  if (!room || !before.room) return [];
  const orCount = (lines: string[], key: StringKey, count: number) =>
    lines.length > MOST_NAMES ? [words.text(key, { count })] : lines;

  // In a round, only the round is news.
  if (room.round && screenOf(view) === 'round') {
    const players = withPresentNames(room, room.round.players);
    const lines = players
      .filter(({ id }) => id !== you && endings[id] && !before.endings[id])
      .map(({ id, name }) => words.text(endings[id] === 'goal' ? 'playerFinished' : 'playerOut', { name }));
    return orCount(lines, 'stillPlaying', players.filter(({ id }) => !endings[id]).length);
  }
  const [were, are] = [playersIn(before.room), playersIn(room)];
  const onlyIn = (some: typeof are, others: typeof are, key: StringKey) =>
    some
      .filter(({ id }) => !others.some((other) => other.id === id))
      .map(({ name }) => words.text(key, { name }));
  const lines = [...onlyIn(are, were, 'playerJoined'), ...onlyIn(were, are, 'playerLeft')];
  return orCount(lines, 'playerCount', are.length);
}

/** What a screen reader should hear of the room. The own board speaks of its pieces and clears. */
export function speechOf(
  room: RoomController,
  notices$: Observable<StringKey | undefined>,
): Observable<string> {
  const { view$, scheduler } = room.client;
  const gathered = (first: RoomView) =>
    view$.pipe(
      distinctUntilChanged((one, other) => one.room === other.room && one.endings === other.endings),
      filter((view) => view !== first && !!view.room),
      auditTime(NEWS_MS, scheduler),
      startWith(first),
      pairwise(),
    );
  return merge(
    view$.pipe(
      pairwise(),
      concatMap(([before, view]) => ownLines(before, view, room.words)),
    ),
    view$.pipe(
      distinctUntilChanged((one, other) => one.room?.code === other.room?.code),
      switchMap(gathered),
      concatMap(([before, view]) => othersLines(before, view, room.words)),
    ),
    notices$.pipe(map((notice) => notice && room.words.text(notice))),
  ).pipe(filter(Boolean));
}
