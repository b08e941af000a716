import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  of,
  pairwise,
  startWith,
  switchMap,
  timer,
  type Observable,
} from 'rxjs';
import { parseGoal } from '../../../engine/goal.js';
import type { RoomClient } from '../../../game/room/client.js';
import { isHost, ownMember, type RoomView } from '../../../game/room/view.js';
import type { StringKey } from '../../../i18n/english.js';
import { withPresentNames } from '../../../rooms/scoring.js';
import type { RoomController } from '../controller.js';
import { screenOf } from './screen.js';

/** A cut that is mended sooner is not worth a word. */
const BLINK_MS = 1000;
const NEW_HOST_MS = 8000;

function ownPartIn(view: RoomView): StringKey | undefined {
  const { room, you, state, isPlaying, endings } = view;
  // One who comes back late may find the next round beginning, or running without them.
  const last = room?.results.at(-1)?.places.find(({ id }) => id === you);
  const hasForfeited = (state && !view.countdown ? endings[you] : last?.ending) === 'forfeit';
  const isInRound = screenOf(view) === 'round';
  if (isInRound && !state && !ownMember(view)?.spectator) return hasForfeited ? 'youWereAway' : 'youPlayNext';
  if (hasForfeited) return 'youForfeited';
  if (!isInRound) return;
  if (state?.over && !isPlaying) return state.ending === 'goal' ? 'youFinished' : 'youAreOut';
  if (room?.upset === 'voided') return 'roundReplayed';
}

/** The one thing that this player most needs to be told. */
export function noticesOf({ view$, scheduler }: RoomClient): Observable<StringKey | undefined> {
  const turnsTo = (value: boolean, ms: number) =>
    timer(ms, scheduler).pipe(
      map(() => value),
      startWith(!value),
    );
  const isCut$ = view$.pipe(
    map(({ connection }) => connection === 'lost'),
    distinctUntilChanged(),
    switchMap((isLost) => (isLost ? turnsTo(true, BLINK_MS) : of(false))),
  );
  const isNewHost$ = view$.pipe(
    pairwise(),
    filter(([before, view]) => !!before.room && !isHost(before) && isHost(view)),
    switchMap(() => turnsTo(false, NEW_HOST_MS)),
    startWith(false),
  );
  return combineLatest([view$, isCut$, isNewHost$], (view, isCut, isNewHost) =>
    isCut ? 'reconnecting' : isNewHost && isHost(view) ? 'youAreHost' : ownPartIn(view),
  ).pipe(distinctUntilChanged());
}

/** Why a race's clock counts down. */
function finishText({ view: { room, endings }, host, words }: RoomController): string {
  if (!room?.round || !parseGoal(host.service.settings.goal).racesTo) return '';
  const finisher = withPresentNames(room, room.round.players).find(({ id }) => endings[id] === 'goal');
  return finisher ? words.text('playerFinished', { name: finisher.name }) : '';
}

/** One line in a round, which keeps its room while it is empty. A card says the same itself. */
export function renderNotice(room: RoomController): unknown {
  const { cards, words, view } = room;
  const isInRound = screenOf(view) === 'round';
  const text = !isInRound ? '' : cards.notice ? words.text(cards.notice) : finishText(room);
  const cut = isInRound && cards.notice === 'reconnecting';
  return html`<p class="room-notice ${classMap({ cut })}" part="status" dir="auto" .textContent=${text}></p>`;
}
