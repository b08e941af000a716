import { TICK_MS } from './protocol.js';
import type { Member } from './state.js';

/** A log with sockets has a tick every second, so after such a gap the store or every player was away. */
const GAP_MS = 3 * TICK_MS;

/** A room's clock, which only its log moves. */
export interface RoomTime {
  readonly now: number;
  /** The end of the last gap in the log. */
  readonly runsSince: number;
}

export function timeAt({ now, runsSince }: RoomTime, at: number): RoomTime {
  return { now: Math.max(now, at), runsSince: at - now > GAP_MS ? at : runsSince };
}

/** A gap counts against nobody: every wait begins again after one. */
export function waitedSince({ now, runsSince }: RoomTime, since: number): number {
  return now - Math.max(since, runsSince);
}

export function awayMs(time: RoomTime, { awaySince }: Member): number {
  return awaySince === null ? 0 : waitedSince(time, awaySince);
}
