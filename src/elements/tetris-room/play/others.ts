import type { RoomView } from '../../../game/room/view.js';
import { withPresentNames } from '../../../rooms/scoring.js';
import { isConnected } from '../../../rooms/state.js';

/** Another player of the round on show. */
export interface Other {
  readonly id: string;
  readonly name: string;
  readonly ending: RoomView['endings'][string];
  readonly isAway: boolean;
}

export function othersIn({ room, you, endings }: RoomView): Other[] {
  if (!room?.round) return [];
  return withPresentNames(room, room.round.players)
    .filter(({ id }) => id !== you && !room.removed.includes(id))
    .map(({ id, name }) => {
      const member = room.members.find((one) => one.id === id);
      return { id, name, ending: endings[id], isAway: !member || !isConnected(member) };
    });
}

/** Where only some have a place, those who are still playing get it. All keep their order. */
export function mostAlive(others: readonly Other[], places: number): Other[] {
  const chosen = [...others]
    .sort((one, other) => Number(!!one.ending) - Number(!!other.ending))
    .slice(0, places);
  return others.filter((other) => chosen.includes(other));
}
