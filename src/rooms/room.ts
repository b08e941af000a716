import type { Entrant, Round } from '../replay/round.js';
import type { Entry } from './entries.js';
import * as members from './members.js';
import { OnlineRound, type SavedEntrant } from './online-round.js';
import { PROTOCOL, TICK_MS, type Command, type Moves, type RoomRefusal } from './protocol.js';
import { timeAt, waitedSince, type RoomTime } from './room-time.js';
import * as rounds from './rounds.js';
import { firstState, isConnected, isInRound, type Member, type RoomState } from './state.js';
import { optionsOf, type Terms } from './terms.js';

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

  /** Reports are still on their way when a game or a round ends. They do nothing, so no log needs them. */
  isTooLate({ socketId, round }: Moves & { socketId: string }): boolean {
    if (!isInRound(this.#state) || round !== this.#state.round?.startsAt) return true;
    const entrant = this.entrantOf(members.memberAt(this.#state, socketId)?.id ?? '');
    return !!entrant && !this.round?.isPlaying(entrant);
  }

  /** A refused entry only lets time pass. */
  apply(entry: Entry): RoomRefusal | undefined {
    const before = this.#state;
    this.#time = timeAt(this.#time, entry.at);
    const refusal = this.#handle(entry);
    if (this.#state !== before) this.#fitGames(before);
    if (this.round) this.#state = rounds.endedIfDecided(this.#state, this.#time, this.round);
    return refusal ?? undefined;
  }

  #handle(entry: Entry): RoomRefusal | void {
    switch (entry.type) {
      case 'tick':
        this.#instances.set(entry.instance, this.now);
        return this.#passTime();
      case 'void':
        return this.#set(rounds.voided(this.#state, this.#time, entry.lostAt));
      case 'join':
        this.#instances.set(entry.instance, this.now);
        return members.refusalOfJoin(this.#state, entry) ?? this.#set(members.joined(this.#state, entry));
      default: {
        const member = members.memberAt(this.#state, entry.socketId);
        if (!member) return;
        if (entry.type === 'gone') return this.#set(members.disconnected(this.#state, member, this.now));
        return this.#obey(member, entry);
      }
    }
  }

  #obey(member: Member, command: Command & { socketId: string }): RoomRefusal | void {
    const state = this.#state;
    switch (command.type) {
      case 'moves':
        return this.isTooLate(command) ? undefined : this.#play(member, command);
      case 'rename':
        return this.#set(members.renamed(state, member, command.name));
      case 'leave':
        return this.#set(members.left(state, member.id));
      default:
        return (
          rounds.refusalOfCommand(state, member, command) ??
          this.#set(rounds.commanded(state, this.#time, command))
        );
    }
  }

  #play({ id }: Member, moves: Moves): RoomRefusal | void {
    const entrant = this.entrantOf(id);
    const fault = entrant
      ? this.#online?.play(entrant, moves, this.now - moves.round)
      : 'This seat is not in the round.';
    if (fault) return { code: 'moves', message: fault };
  }

  #passTime(): void {
    const time = this.#time;
    for (const [instance, heardAt] of this.#instances)
      if (waitedSince(time, heardAt) > SILENT_MS) this.#instances.delete(instance);
    for (const member of this.#state.members.filter(isConnected))
      if (!this.#instances.has(member.instance))
        this.#set(members.disconnected(this.#state, member, time.now));
    this.#set(rounds.afterBreak(members.afterAbsences(this.#state, time), time));
    const { round } = this.#state;
    if (round?.endedAt === null)
      this.#online?.forfeitLate((timeMs) => waitedSince(time, round.startsAt + timeMs));
  }

  /** Gives a new round its games, and ends the games of those who have gone. */
  #fitGames(before: RoomState): void {
    const { round, terms, members } = this.#state;
    // Its time makes a seed that nobody can know before the countdown.
    if (round?.players !== before.round?.players)
      this.#online =
        round && OnlineRound.of(optionsOf(terms, `room/${round.startsAt}`), round.players.length);
    if (round?.endedAt !== null) return;
    for (const { id } of round.players)
      if (!members.some((member) => member.id === id)) this.#online?.forfeit(this.entrantOf(id)!);
  }

  #set(state: RoomState): void {
    this.#state = state;
  }
}
