import type { Entrant, Round } from '../replay/round.js';
import type { Entry } from './entries.js';
import * as members from './members.js';
import { LATE_MS, OnlineRound, type SavedEntrant } from './online-round.js';
import {
  PROTOCOL,
  TICK_MS,
  type Command,
  type HostCommand,
  type Moves,
  type RoomRefusal,
} from './protocol.js';
import { timeAt, waitedSince, type RoomTime } from './room-time.js';
import { roundPlaces } from './scoring.js';
import { firstState, isConnected, playersIn, type Member, type RoomState } from './state.js';
import { optionsOf, type Terms } from './terms.js';

export const COUNTDOWN_MS = 3000;
/** How long a round's standings stay before the next countdown. */
export const BREAK_MS = 5000;
/** An instance that has added no tick for this long has died, and its sockets with it. */
const SILENT_MS = 5 * TICK_MS;

/** A room as plain data. A log begins with one, and a socket is welcomed with one. */
export interface Snapshot {
  readonly protocol: number;
  readonly state: RoomState;
  readonly time: RoomTime;
  /** When each instance with a socket here last showed itself. */
  readonly instances: readonly (readonly [string, number])[];
  readonly entrants: readonly SavedEntrant[] | null;
}

export function firstSnapshot(code: string, terms: Terms): Snapshot {
  const time = { now: 0, runsSince: 0 };
  return { protocol: PROTOCOL, state: firstState(code, terms), time, instances: [], entrants: null };
}

/** The fold of a room's log. It reads no clock, so every server and page that applies the same entries agrees. */
export class Room {
  #state: RoomState;
  #time: RoomTime;
  readonly #instances: Map<string, number>;
  #online: OnlineRound | null;

  constructor({ state, time, instances, entrants }: Snapshot) {
    this.#state = state;
    this.#time = time;
    this.#instances = new Map(instances);
    this.#online = entrants && OnlineRound.from(entrants);
  }

  get state(): RoomState {
    return this.#state;
  }

  /** The time of the last entry. */
  get now(): number {
    return this.#time.now;
  }

  /** The games of `state.round`. */
  get round(): Round | undefined {
    return this.#online?.round;
  }

  get snapshot(): Snapshot {
    const entrants = this.#online?.saved ?? null;
    return {
      protocol: PROTOCOL,
      state: this.#state,
      time: this.#time,
      instances: [...this.#instances],
      entrants,
    };
  }

  entrantOf(id: string): Entrant | undefined {
    return this.round?.entrants[this.#state.round?.players.findIndex((player) => player.id === id) ?? -1];
  }

  /** A refused entry only lets time pass. */
  apply(entry: Entry): RoomRefusal | undefined {
    this.#time = timeAt(this.#time, entry.at);
    const refusal = this.#handle(entry);
    this.#endRoundIfDecided();
    return refusal ?? undefined;
  }

  #handle(entry: Entry): RoomRefusal | void {
    switch (entry.type) {
      case 'tick':
        this.#instances.set(entry.instance, this.now);
        return this.#passTime();
      case 'void':
        // Each instance that notices says so, and only the first finds that round.
        if (this.#isInRound && this.#state.round!.startsAt - COUNTDOWN_MS <= entry.lostAt)
          this.#beginRound('voided');
        return;
      case 'join': {
        const refusal = members.refusalOfJoin(this.#state, entry);
        if (refusal) return refusal;
        this.#instances.set(entry.instance, this.now);
        this.#state = members.joined(this.#state, entry);
        return;
      }
      default: {
        const member = members.memberAt(this.#state, entry.link);
        if (!member) return;
        if (entry.type !== 'gone') return this.#obey(member, entry);
        this.#state = members.disconnected(this.#state, member, this.now);
      }
    }
  }

  #obey(member: Member, command: Command): RoomRefusal | void {
    switch (command.type) {
      case 'moves':
        return this.#play(member, command);
      case 'rename':
        this.#state = members.renamed(this.#state, member, command.name);
        return;
      case 'leave':
        this.#forfeit(member.id);
        this.#state = members.left(this.#state, member.id);
        return;
      default:
        if (member.id === this.#state.host) return this.#obeyHost(command);
        return { code: 'host', message: `Only the host can send ${command.type}.` };
    }
  }

  #obeyHost(command: HostCommand): RoomRefusal | void {
    const { phase, host } = this.#state;
    switch (command.type) {
      case 'start':
        if (phase === 'playing') return;
        if (!this.#hasEnoughPlayers) return { code: 'too-few', message: 'A round needs two players.' };
        this.#change({ results: [] });
        return this.#beginRound();
      case 'abort':
        return this.#toLobby({ upset: phase === 'playing' ? 'aborted' : null });
      case 'terms':
        return phase === 'playing' ? undefined : this.#toLobby({ terms: command.terms, upset: null });
      case 'lock':
        return this.#change({ locked: command.locked });
      case 'remove':
        if (command.id === host || !this.#state.members.some(({ id }) => id === command.id)) return;
        this.#forfeit(command.id);
        this.#state = members.removed(this.#state, command.id);
    }
  }

  #play({ id }: Member, moves: Moves): RoomRefusal | void {
    // Reports are still on their way when a round ends.
    if (!this.#isInRound || moves.round !== this.#state.round?.startsAt) return;
    const entrant = this.entrantOf(id);
    const fault = entrant
      ? this.#online?.play(entrant, moves, this.now - moves.round)
      : 'This seat is not in the round.';
    if (fault) return { code: 'moves', message: fault };
  }

  #forfeit(id: string): void {
    const entrant = this.entrantOf(id);
    if (entrant && this.#isInRound) this.#online?.forfeit(entrant);
  }

  #passTime(): void {
    const waited = (since: number) => waitedSince(this.#time, since);
    for (const [instance, heardAt] of this.#instances)
      if (waited(heardAt) > SILENT_MS) this.#instances.delete(instance);
    for (const member of this.#state.members.filter(isConnected))
      if (!this.#instances.has(member.instance))
        this.#state = members.disconnected(this.#state, member, this.now);
    this.#state = members.afterAbsences(this.#state, (member) => this.#awayMs(member));

    const { phase, round } = this.#state;
    if (phase !== 'playing' || !round) return;
    if (round.endedAt === null) return this.#online?.forfeitLate((timeMs) => waited(round.startsAt + timeMs));
    const breakMs = waited(round.endedAt);
    if (breakMs >= BREAK_MS && this.#hasEnoughPlayers) this.#beginRound();
    else if (breakMs >= BREAK_MS + LATE_MS) this.#change({ phase: 'over', upset: 'too-few' });
  }

  #beginRound(upset: RoomState['upset'] = null): void {
    const { terms, results } = this.#state;
    // One who is just reloading the page plays too.
    const players = playersIn(this.#state)
      .filter((player) => this.#awayMs(player) < LATE_MS)
      .map(({ id, name }) => ({ id, name }));
    if (players.length < 2) return this.#toLobby({ upset });
    const startsAt = this.now + COUNTDOWN_MS;
    // Nobody knows that millisecond beforehand. The seed shows in replays, so it leaves the room's code out.
    this.#online = OnlineRound.of(optionsOf(terms, `room/${startsAt}`), players.length);
    this.#change({
      phase: 'playing',
      upset,
      round: { number: results.length + 1, startsAt, players, endedAt: null },
    });
  }

  #endRoundIfDecided(): void {
    const { round: head, results, terms } = this.#state;
    const { round } = this;
    const places = this.#isInRound && round?.places;
    if (!head || !round || !places) return;
    this.#change({
      phase: head.number < terms.rounds ? 'playing' : 'over',
      upset: null,
      round: { ...head, endedAt: this.now },
      results: [...results, { startsAt: head.startsAt, places: roundPlaces(head, round.entrants, places) }],
    });
  }

  #toLobby(changes: Partial<RoomState>): void {
    this.#online = null;
    this.#change({ ...changes, phase: 'lobby', round: null, results: [] });
  }

  #change(changes: Partial<RoomState>): void {
    this.#state = { ...this.#state, ...changes };
  }

  get #isInRound(): boolean {
    return this.#state.round?.endedAt === null;
  }

  get #hasEnoughPlayers(): boolean {
    return playersIn(this.#state).filter(isConnected).length >= 2;
  }

  #awayMs({ awaySince }: Member): number {
    return awaySince === null ? 0 : waitedSince(this.#time, awaySince);
  }
}
