/** How a room goes from its lobby through the rounds of a match. */
import type { Round } from '../replay/round.js';
import { removed } from './members.js';
import { LATE_MS } from './online-round.js';
import type { HostCommand, RoomRefusal } from './protocol.js';
import { awayMs, waitedSince, type RoomTime } from './room-time.js';
import { roundPlaces } from './scoring.js';
import { hasEnoughPlayers, isInRound, playersIn, type Member, type RoomState } from './state.js';

export const COUNTDOWN_MS = 3000;
/** How long a round's standings stay before the next countdown. */
export const BREAK_MS = 5000;

function inLobby(state: RoomState, upset: RoomState['upset'] = null): RoomState {
  return { ...state, phase: 'lobby', round: null, results: [], upset };
}

/** Too few players are left. The rounds that were played stand. */
function endedEarly(state: RoomState, { now }: RoomTime): RoomState {
  const { round, results } = state;
  if (!round || !results.length) return inLobby(state, 'too-few');
  return { ...state, phase: 'over', upset: 'too-few', round: { ...round, endedAt: round.endedAt ?? now } };
}

function begun(state: RoomState, time: RoomTime, upset: RoomState['upset'] = null): RoomState {
  // One who is just reloading the page plays too.
  const players = playersIn(state)
    .filter((player) => awayMs(time, player) < LATE_MS)
    .map(({ id, name }) => ({ id, name }));
  if (players.length < 2) return endedEarly(state, time);
  const round = {
    number: state.results.length + 1,
    startsAt: time.now + COUNTDOWN_MS,
    players,
    endedAt: null,
  };
  return { ...state, phase: 'playing', round, upset };
}

export function endedIfDecided(state: RoomState, { now }: RoomTime, games: Round): RoomState {
  const { round, results, terms } = state;
  const places = isInRound(state) && games.places;
  if (!round || !places) return state;
  return {
    ...state,
    phase: round.number < terms.rounds ? 'playing' : 'over',
    upset: null,
    round: { ...round, endedAt: now },
    results: [...results, { startsAt: round.startsAt, places: roundPlaces(round, games.entrants, places) }],
  };
}

/** The next round follows a break by itself. It waits a while for a second player. */
export function afterBreak(state: RoomState, time: RoomTime): RoomState {
  const endedAt = state.round?.endedAt ?? null;
  if (state.phase !== 'playing' || endedAt === null) return state;
  const overdueMs = waitedSince(time, endedAt) - BREAK_MS;
  if (overdueMs >= 0 && hasEnoughPlayers(state)) return begun(state, time, state.upset);
  return overdueMs >= LATE_MS ? endedEarly(state, time) : state;
}

/** Plays the running round again, if it began before the loss. So it does no harm that each instance reports one. */
export function voided(state: RoomState, time: RoomTime, lostAt: number): RoomState {
  const isHit = isInRound(state) && state.round!.startsAt - COUNTDOWN_MS <= lostAt;
  return { ...(isHit ? begun(state, time, 'voided') : state), lostAt: Math.max(state.lostAt, lostAt) };
}

export function refusalOfCommand(
  state: RoomState,
  { id }: Member,
  { type }: HostCommand,
): RoomRefusal | undefined {
  if (id !== state.host) return { code: 'host', message: `Only the host can send ${type}.` };
  if (type === 'start' && state.phase !== 'playing' && !hasEnoughPlayers(state))
    return { code: 'too-few', message: 'A round needs two players.' };
}

export function commanded(state: RoomState, time: RoomTime, command: HostCommand): RoomState {
  const isPlaying = state.phase === 'playing';
  switch (command.type) {
    case 'start':
      return isPlaying ? state : begun({ ...state, results: [] }, time);
    case 'abort':
      return state.phase === 'lobby' ? state : inLobby(state, isPlaying ? 'aborted' : null);
    case 'terms':
      return isPlaying ? state : { ...inLobby(state), terms: command.terms };
    case 'lock':
      return { ...state, locked: command.locked };
    case 'remove': {
      const isGuest = command.id !== state.host && state.members.some(({ id }) => id === command.id);
      return isGuest ? removed(state, command.id) : state;
    }
  }
}
