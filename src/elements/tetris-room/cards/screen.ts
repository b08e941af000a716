import type { RoomView } from '../../../game/room/view.js';
import { isInRound } from '../../../rooms/state.js';

/** What a room shows. Each but `round` has a card. */
export type Screen = 'menu' | 'joining' | 'lobby' | 'round' | 'break' | 'final';

export function screenOf({ room, connection }: RoomView): Screen {
  if (!room) return connection === 'joining' ? 'joining' : 'menu';
  if (room.phase === 'playing') return isInRound(room) ? 'round' : 'break';
  return room.phase === 'over' ? 'final' : 'lobby';
}
