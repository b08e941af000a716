import type { SchedulerLike } from 'rxjs';
import { advance, type Action, type GameState } from '../../engine/index.js';
import { sameFields } from '../../platform/same-fields.js';
import type { Replay } from '../../replay/format.js';
import { endingOf } from '../../replay/round.js';
import type { Entry } from '../../rooms/entries.js';
import { REPORT_MS, type Moves } from '../../rooms/protocol.js';
import { Room, type Snapshot } from '../../rooms/room.js';
import { isInRound } from '../../rooms/state.js';
import { countdownWord, msToNextWord } from '../countdown.js';
import { OwnGame } from './own-game.js';
import { RoomClock } from './room-clock.js';
import { withSetback } from './setback.js';
import { NO_ROUND, type RoomView } from './view.js';

/** A game that has been silent for this long is shown running on by gravity. */
const UNREPORTED_MS = 3 * REPORT_MS;

/** One stay in a room: this page's fold of the log, and its own game ahead of that. It has no socket and no timer. */
export class Visit {
  readonly #clock: RoomClock;
  #room: Room;
  #own?: OwnGame;
  #endings: RoomView['endings'] = NO_ROUND.endings;

  /** `changed` sees every lock of the own game. */
  constructor(
    readonly you: string,
    snapshot: Snapshot,
    scheduler: SchedulerLike,
    readonly changed: () => void,
  ) {
    this.#clock = new RoomClock(scheduler);
    this.#room = new Room(snapshot);
    this.#follow();
  }

  /** Takes the room as it is after a cut. After a refused report, its clock and its copy of the game replace ours. */
  resume(snapshot: Snapshot, wasRefused: boolean): void {
    this.#room = new Room(withSetback(this.#room.state, snapshot));
    const copy = this.#room.entrantOf(this.you)?.game;
    if (wasRefused) this.#clock.forget();
    if (wasRefused || !copy || !this.#own?.resumeFrom(copy)) this.#own = undefined;
    this.#follow();
  }

  hear(entries: readonly Entry[]): void {
    for (const entry of entries) this.#room.apply(entry);
    this.#follow();
  }

  /** Plays the own game up to the present. */
  catchUp(): void {
    const entrant = this.#room.entrantOf(this.you);
    if (!this.#own || !entrant || !this.#isPlaying) return;
    this.#own.advanceTo(Math.min(this.#roundMs, this.#limitMs));
    if (this.#isPlaying) this.#own.takeAttacks(entrant);
  }

  act(action: Action, guardMs: number): void {
    if (this.#isPlaying && this.#roundMs >= 0) this.#own?.act(action, guardMs);
  }

  /** The reports that are due, or with `now` all of them. */
  reports(now = false): Iterable<Moves> {
    const own = this.#own;
    return own && this.#isInRound && (now || !this.#isPlaying || own.msToReport <= 0) ? own.reports() : [];
  }

  /** Without a socket, a report that is due stays so. */
  msToChange(isConnected: boolean): number {
    if (!this.#isInRound) return Infinity;
    const roundMs = this.#roundMs;
    const msToSecond = 1000 * Math.floor(roundMs / 1000 + 1) - roundMs;
    if (roundMs < 0) return Math.min(msToSecond, msToNextWord(-roundMs));
    if (!this.#own || !this.#isPlaying) return msToSecond;
    const { msToChange, msToReport } = this.#own;
    return Math.min(msToSecond, msToChange, this.#limitMs - roundMs, isConnected ? msToReport : Infinity);
  }

  get view(): Omit<RoomView, 'connection' | 'problem'> {
    const roundMs = this.#isInRound ? this.#roundMs : null;
    return {
      room: this.#room.state,
      you: this.you,
      state: this.#own?.state ?? null,
      isPlaying: this.#isPlaying,
      countdown: roundMs === null ? null : countdownWord(Math.max(0, -roundMs)),
      seconds: roundMs === null ? null : Math.floor(roundMs / 1000),
      limitMs: this.#limitMs,
      endings: this.#endings,
    };
  }

  get replay(): Replay | null {
    return this.#own?.replay ?? null;
  }

  /** Another player's game, as far as it has been reported. */
  stateOf(id: string): GameState | null {
    const entrant = this.#room.entrantOf(id);
    if (!entrant) return null;
    const { state } = entrant.game;
    const runsOn = this.#isInRound && this.#room.round?.isPlaying(entrant);
    return runsOn ? advance(state, Math.max(0, this.#roundMs - UNREPORTED_MS - state.timeMs)) : state;
  }

  #follow(): void {
    const room = this.#room;
    const { round } = room.state;
    const copy = room.entrantOf(this.you)?.game;
    this.#clock.hear(room.now);
    if (this.#own?.startsAt !== round?.startsAt) this.#own = undefined;
    if (round && copy) this.#own ??= new OwnGame(round.startsAt, copy, this.changed);

    const endings = Object.fromEntries(
      (room.round?.entrants ?? []).map((entrant, index) => [round!.players[index]!.id, endingOf(entrant)]),
    );
    if (!sameFields(endings, this.#endings) || !sameFields(this.#endings, endings)) this.#endings = endings;
  }

  get #isInRound(): boolean {
    return isInRound(this.#room.state);
  }

  get #isPlaying(): boolean {
    const state = this.#own?.state;
    const hasEnded = !state || state.over || state.timeMs >= this.#limitMs;
    return this.#isInRound && !hasEnded && !this.#endings[this.you];
  }

  get #roundMs(): number {
    return this.#clock.now - (this.#room.state.round?.startsAt ?? 0);
  }

  get #limitMs(): number {
    return this.#room.round?.limitMs ?? Infinity;
  }
}
