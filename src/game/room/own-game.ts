import type { Action, GameState } from '../../engine/index.js';
import { canReceive } from '../../engine/versus.js';
import type { Replay } from '../../replay/format.js';
import type { Entrant } from '../../replay/round.js';
import type { Simulation } from '../../replay/simulation.js';
import {
  GATHER_MS,
  MOST_INPUTS_A_MESSAGE,
  REPORT_MS,
  type Moves,
  type TimedInput,
} from '../../rooms/protocol.js';

/** This player's game in one round. It runs ahead of the room's copy, and keeps what that copy has yet to hear. */
export class OwnGame {
  readonly #game: Simulation;
  /** The inputs that were made here, which follow the `#adopted` ones. */
  readonly #inputs: TimedInput[] = [];
  readonly #adopted: number;
  /** How many inputs have been reported, and up to what game time. */
  #reported: { count: number; timeMs: number };

  /** Goes on from the room's copy. `changed` sees every lock. */
  constructor(
    readonly startsAt: number,
    copy: Simulation,
    readonly changed: () => void,
  ) {
    this.#game = copy.fork();
    this.#adopted = copy.inputCount;
    this.#reported = { count: copy.inputCount, timeMs: copy.state.timeMs };
  }

  get state(): GameState {
    return this.#game.state;
  }

  get replay(): Replay {
    return this.#game.replay;
  }

  get msToChange(): number {
    return this.#game.msToChange;
  }

  /** After a cut, reports again whatever the room's copy lacks. False if that copy has gone another way. */
  resumeFrom({ inputCount: count, state: { timeMs }, replay }: Simulation): boolean {
    const nextMs = this.#after(count)[0]?.[0] ?? this.state.timeMs;
    this.#reported = { count, timeMs };
    return count >= this.#adopted && timeMs <= nextMs && this.replay.inputs.startsWith(replay.inputs);
  }

  advanceTo(timeMs: number): void {
    this.#game.advanceTo(timeMs, this.changed);
  }

  act(action: Action, guardMs: number): void {
    if (!this.#game.isLateDrop(action, guardMs)) this.#apply(action);
  }

  /** Takes the attacks that wait for the room's copy, except those whose taking is still on its way there. */
  takeAttacks({ attacks, game }: Entrant): void {
    if (!attacks.length) return;
    const taken = this.#after(game.inputCount).filter(([, input]) => typeof input === 'number').length;
    for (const { rows } of attacks.slice(taken)) {
      if (!canReceive(this.state, rows)) return;
      this.#apply(rows);
    }
  }

  /** The game time from now until a report is due. */
  get msToReport(): number {
    const [first] = this.#after(this.#reported.count);
    return (first ? first[0] + GATHER_MS : this.#reported.timeMs + REPORT_MS) - this.state.timeMs;
  }

  /** All that has not been reported yet. */
  *reports(): Generator<Moves> {
    while (this.#reported.count < this.#game.inputCount || this.#reported.timeMs < this.state.timeMs) {
      const from = this.#reported.count;
      const waiting = this.#after(from);
      const inputs = waiting.slice(0, MOST_INPUTS_A_MESSAGE);
      const until = waiting[inputs.length]?.[0] ?? this.state.timeMs;
      this.#reported = { count: from + inputs.length, timeMs: until };
      yield { type: 'moves', round: this.startsAt, from, inputs, until };
    }
  }

  #after(count: number): TimedInput[] {
    return this.#inputs.slice(count - this.#adopted);
  }

  #apply(input: TimedInput[1]): void {
    const before = this.state;
    this.#game.apply(input);
    if (this.state === before) return;
    this.#inputs.push([before.timeMs, input]);
    this.changed();
  }
}
