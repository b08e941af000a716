import type { GameState } from '../../engine/index.js';
import type { RefusalCode } from '../../rooms/protocol.js';
import { matchPlaces } from '../../rooms/scoring.js';
import { isConnected, playersIn, type Member, type Place, type RoomState } from '../../rooms/state.js';

export type RoomPhase = 'menu' | RoomState['phase'];

export interface Problem {
  readonly code: RefusalCode | 'unreachable' | 'bad-code';
  /** In English. */
  readonly message: string;
}

/** All that there is to show of a room, but for the other players' wells. */
export interface RoomView {
  /** While it is `lost`, the room stays on show and the player's own game goes on. */
  readonly connection: 'none' | 'joining' | 'open' | 'lost';
  /** Null in the menu. */
  readonly room: RoomState | null;
  /** This page's member. */
  readonly you: string;
  /** Why the room was left or not reached, or else why the last command was refused. */
  readonly problem: Problem | null;
  /** This player's game in the round on show. Null for one who watches it. */
  readonly state: GameState | null;
  /** That game is counting down, or takes moves. */
  readonly isPlaying: boolean;
  readonly countdown: 'ready' | 'go' | null;
  /** Whole seconds into a running round, from -3. */
  readonly seconds: number | null;
  /** The game time at which a race ends. It comes down when somebody finishes. */
  readonly limitMs: number;
  /** How each game of the round has ended, by its player's id. */
  readonly endings: Readonly<Record<string, 'goal' | 'topout' | 'forfeit' | undefined>>;
}

export const NO_ROUND = {
  state: null,
  isPlaying: false,
  countdown: null,
  seconds: null,
  limitMs: Infinity,
  endings: {},
} as const satisfies Partial<RoomView>;

export const ROOM_MENU: RoomView = { connection: 'none', room: null, you: '', problem: null, ...NO_ROUND };

export const phaseOf = ({ room }: Pick<RoomView, 'room'>): RoomPhase => room?.phase ?? 'menu';

export const isHost = ({ room, you }: Pick<RoomView, 'room' | 'you'>): boolean => room?.host === you;

export function ownMember({ room, you }: Pick<RoomView, 'room' | 'you'>): Member | undefined {
  return room?.members.find(({ id }) => id === you);
}

export interface Contender extends Place {
  readonly host: boolean;
  readonly connected: boolean;
}

/** The match so far, best first, and then the players who have not played in it. */
export function contendersIn(room: RoomState): Contender[] {
  const placed = matchPlaces(room);
  const waiting = playersIn(room)
    .filter(({ id }) => !placed.some((other) => other.id === id))
    .map(({ id, name }) => ({ id, name, points: 0, place: placed.length + 1 }));
  return [...placed, ...waiting].map((place) => ({
    ...place,
    host: place.id === room.host,
    connected: room.members.some((member) => member.id === place.id && isConnected(member)),
  }));
}
