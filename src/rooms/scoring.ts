import { placesBy } from '../replay/places.js';
import { endingOf, type Entrant } from '../replay/round.js';
import type { Place, RoomState, RoundHead, RoundPlace } from './state.js';

const byPlace = (one: Place, other: Place) => one.place - other.place;

/** Best first. A round gives a point for each player placed below. */
export function roundPlaces(
  { players }: RoundHead,
  entrants: readonly Entrant[],
  places: readonly number[],
): RoundPlace[] {
  return entrants
    .map((entrant, index): RoundPlace => {
      const { score, lines, dug, sent, timeMs } = entrant.game.state;
      const place = places[index]!;
      return {
        ...players[index]!,
        place,
        points: places.filter((other) => other > place).length,
        ending: endingOf(entrant) ?? 'stopped',
        figures: { score, lines, dug, sent, timeMs },
      };
    })
    .sort(byPlace);
}

/** A round keeps the names that it began with, for those who have left since. */
export function withPresentNames<Named extends Pick<Place, 'id' | 'name'>>(
  { members }: RoomState,
  players: readonly Named[],
): Named[] {
  return players.map((player) => ({
    ...player,
    name: members.find(({ id }) => id === player.id)?.name ?? player.name,
  }));
}

export const lastRoundPlaces = (state: RoomState): RoundPlace[] =>
  withPresentNames(state, state.results.at(-1)?.places ?? []);

/** Everyone who has played a round of this match and was not removed, best first. A tie goes to the better last round. */
export function matchPlaces(state: RoomState): Place[] {
  const { results, removed } = state;
  const totals = new Map<string, Omit<Place, 'place'>>();
  for (const { id, name, points } of results.flatMap(({ places }) => withPresentNames(state, places)))
    totals.set(id, { id, name, points: points + (totals.get(id)?.points ?? 0) });
  const lastPlace = (id: string) => results.at(-1)?.places.find((last) => last.id === id)?.place ?? Infinity;
  const all = [...totals.values()].filter(({ id }) => !removed.includes(id));
  const places = placesBy(all, ({ id, points }) => [-points, lastPlace(id)]);
  return all.map((total, index) => ({ ...total, place: places[index]! })).sort(byPlace);
}
