import { matchPlaces, withPresentNames } from '../../rooms/scoring.js';
import type { Place, RoomState } from '../../rooms/state.js';
import type { GameEvent } from '../events.js';
import { isSetBack } from './setback.js';

const detailOf = (places: readonly Place[]) => ({
  places: places.map(({ id, name, place, points }) => ({ id, name, place, points })),
});

/** The rounds and the match that have ended between two states of a room, also where a cut lies between them. */
export function eventsBetweenRooms(before: RoomState | null, after: RoomState | null): GameEvent[] {
  if (!before || !after || before === after || isSetBack(before, after)) return [];
  const events = after.results
    .filter(({ startsAt }) => !before.results.some((known) => known.startsAt === startsAt))
    .map(({ places }): GameEvent => ({
      type: 'tetris-room-round',
      detail: detailOf(withPresentNames(after, places)),
    }));
  if (after.phase === 'over' && (before.phase !== 'over' || events.length))
    events.push({ type: 'tetris-room-over', detail: detailOf(matchPlaces(after)) });
  return events;
}
