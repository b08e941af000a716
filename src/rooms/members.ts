/** Who is in a room, and who hosts it. */
import type { Join } from './entries.js';
import { uniqueName } from './names.js';
import type { RoomRefusal } from './protocol.js';
import { awayMs, type RoomTime } from './room-time.js';
import { matchPlaces } from './scoring.js';
import {
  isConnected,
  MOST_PLAYERS,
  MOST_SPECTATORS,
  playersIn,
  type Member,
  type RoomState,
} from './state.js';

const HOST_AWAY_MS = 30_000;
const SEAT_AWAY_MS = 600_000;
const MOST_REMOVED = 1000;

const REMOVED: RoomRefusal = { code: 'removed', message: 'The host has removed this seat from the room.' };
const REPLACED: RoomRefusal = { code: 'replaced', message: 'Another tab has taken this seat.' };

const memberOf = ({ members }: RoomState, id: string | null) => members.find((member) => member.id === id);

/** The member whose socket that is, for as long as it is. */
export function memberAt({ members }: RoomState, socketId: string): Member | undefined {
  return members.find((member) => member.socketId === socketId && isConnected(member));
}

/** Why a seat is no longer that tab's, unless it is free to come back. */
export function evictionOf(state: RoomState, { id, tab }: Pick<Join, 'id' | 'tab'>): RoomRefusal | undefined {
  if (state.removed.includes(id)) return REMOVED;
  const member = memberOf(state, id);
  if (member && isConnected(member) && member.tab !== tab) return REPLACED;
}

export function refusalOfJoin(
  state: RoomState,
  join: Pick<Join, 'id' | 'tab' | 'spectator' | 'resumes'>,
): RoomRefusal | undefined {
  const eviction = evictionOf(state, join);
  if (eviction === REMOVED || (eviction && join.resumes)) return eviction;
  if (memberOf(state, join.id)) return;
  if (state.locked) return { code: 'locked', message: 'The host has locked the room.' };
  const [most, kind] = join.spectator ? [MOST_SPECTATORS, 'spectators'] : [MOST_PLAYERS, 'players'];
  if (state.members.filter(({ spectator }) => spectator === join.spectator).length >= most)
    return { code: 'full', message: `The room is full: it takes ${most} ${kind}.` };
}

function nameFor(
  state: RoomState,
  { id, name, spectator }: Pick<Member, 'id' | 'name' | 'spectator'>,
): string {
  if (spectator) return '';
  const known = memberOf(state, id);
  if (known?.wanted === name) return known.name;
  // One who has left stays in the standings.
  const others = [...playersIn(state), ...matchPlaces(state)].filter((other) => other.id !== id);
  return uniqueName(
    name,
    id,
    others.map((other) => other.name),
  );
}

function changed(state: RoomState, id: string, changes: Partial<Member>): RoomState {
  const members = state.members.map((member) => (member.id === id ? { ...member, ...changes } : member));
  return { ...state, members };
}

export function joined(state: RoomState, join: Join): RoomState {
  const { id, isNamed, spectator, socketId, instance, tab } = join;
  const member = {
    id,
    name: nameFor(state, join),
    wanted: join.name,
    isNamed,
    spectator,
    socketId,
    instance,
    tab,
    awaySince: null,
  };
  if (memberOf(state, id)) return changed(state, id, member);
  return { ...state, members: [...state.members, member], host: state.host ?? id };
}

export function renamed(state: RoomState, member: Member, name: string): RoomState {
  return changed(state, member.id, { name: nameFor(state, { ...member, name }), wanted: name });
}

export function disconnected(state: RoomState, { id }: Member, time: number): RoomState {
  return changed(state, id, { awaySince: time });
}

const heirIn = (state: RoomState) => playersIn(state).find(isConnected)?.id;

export function left(state: RoomState, id: string): RoomState {
  const rest = { ...state, members: state.members.filter((member) => member.id !== id) };
  return id === state.host ? { ...rest, host: heirIn(rest) ?? rest.members[0]?.id ?? null } : rest;
}

export function removed(state: RoomState, id: string): RoomState {
  return { ...left(state, id), removed: [...state.removed, id].slice(-MOST_REMOVED) };
}

/** Passes the host's role on, and frees the seats of those who are long gone. */
export function afterAbsences(state: RoomState, time: RoomTime): RoomState {
  const host = memberOf(state, state.host);
  const heir = host && awayMs(time, host) >= HOST_AWAY_MS ? heirIn(state) : undefined;
  return state.members
    .filter((member) => awayMs(time, member) >= SEAT_AWAY_MS)
    .reduce((rest, { id }) => left(rest, id), heir ? { ...state, host: heir } : state);
}
