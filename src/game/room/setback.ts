import type { Snapshot } from '../../rooms/room.js';
import type { RoomState } from '../../rooms/state.js';

const lastStart = ({ round }: RoomState) => round?.startsAt ?? 0;

/** The store has lost the very start of a round that this page has seen. */
export function isSetBack(seen: RoomState, state: RoomState): boolean {
  return state.lostAt !== seen.lostAt && lastStart(state) < lastStart(seen);
}

/** The log cannot tell of a round that it no longer has, so the page does. */
export function withSetback(seen: RoomState, snapshot: Snapshot): Snapshot {
  const { state } = snapshot;
  return isSetBack(seen, state) ? { ...snapshot, state: { ...state, upset: 'voided' } } : snapshot;
}
