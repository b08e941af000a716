import type { Terms } from './terms.js';

export const MOST_PLAYERS = 32;
export const MOST_SPECTATORS = 100;

export interface Member {
  readonly id: string;
  /** Unlike any other in the room. */
  readonly name: string;
  /** The name that it asked for. */
  readonly wanted: string;
  readonly isNamed: boolean;
  readonly spectator: boolean;
  /** Of its latest join. */
  readonly socketId: string;
  readonly instance: string;
  readonly tab: string;
  /** Null while it is connected. */
  readonly awaySince: number | null;
}

export interface Place {
  readonly id: string;
  readonly name: string;
  /** From 1. Equals share one. */
  readonly place: number;
  readonly points: number;
}

export interface RoundPlace extends Place {
  /** `stopped` is a game that the round's end cut short, such as the winner's in versus. */
  readonly ending: 'goal' | 'topout' | 'forfeit' | 'stopped';
  readonly figures: { score: number; lines: number; dug: number; sent: number; timeMs: number };
}

export interface RoundHead {
  /** From 1. */
  readonly number: number;
  /** When game time is 0. It also tells one round from another. */
  readonly startsAt: number;
  /** In the order of the round's entrants. */
  readonly players: readonly Pick<Member, 'id' | 'name'>[];
  /** Null until it is decided. */
  readonly endedAt: number | null;
}

export interface FinishedRound {
  readonly startsAt: number;
  /** Best first. */
  readonly places: readonly RoundPlace[];
}

/** All of a room but its games. A move leaves it as it is. */
export interface RoomState {
  readonly code: string;
  readonly terms: Terms;
  /** It is `playing` in a countdown and between rounds too. */
  readonly phase: 'lobby' | 'playing' | 'over';
  /** In the order in which they came. */
  readonly members: readonly Member[];
  readonly host: string | null;
  readonly locked: boolean;
  /** The seats that the host has removed. */
  readonly removed: readonly string[];
  /** The running round, or else the last one of this match. */
  readonly round: RoundHead | null;
  /** This match's finished rounds. */
  readonly results: readonly FinishedRound[];
  /** Why the last match or round did not take its course. */
  readonly upset: 'aborted' | 'voided' | 'too-few' | null;
  /** The time of the last entry that the store has lost, or 0. */
  readonly lostAt: number;
}

export function firstState(code: string, terms: Terms): RoomState {
  return {
    code,
    terms,
    phase: 'lobby',
    members: [],
    host: null,
    locked: false,
    removed: [],
    round: null,
    results: [],
    upset: null,
    lostAt: 0,
  };
}

export const isConnected = ({ awaySince }: Member): boolean => awaySince === null;

export const playersIn = ({ members }: RoomState): Member[] => members.filter(({ spectator }) => !spectator);

export const hasEnoughPlayers = (state: RoomState): boolean =>
  playersIn(state).filter(isConnected).length >= 2;

/** From the start of a countdown until that round is decided. */
export const isInRound = ({ round }: RoomState): boolean => round?.endedAt === null;
