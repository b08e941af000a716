import type { Input } from '../engine/actions.js';
import { advance, applyInput, nextDeadline } from '../engine/game.js';
import { MAX_SECONDS } from '../engine/goal.js';
import type { GameState } from '../engine/state.js';
import { MAX_INPUTS, readReplay, type Replay } from './format.js';
import { playTimeline } from './play.js';
import { ReplayRecorder } from './recorder.js';

const MAX_MS = MAX_SECONDS * 1000;

/** One running game: its state, and the timed inputs that led there. It has no clock. */
export class Simulation {
  #state: GameState;
  #recorder: ReplayRecorder;
  /** The game time at which a piece last locked by itself. */
  #timerLockMs = -Infinity;

  constructor(first: GameState) {
    this.#state = first;
    this.#recorder = new ReplayRecorder(first.options);
  }

  /** Goes on where a replay ends. A bad one throws a `ReplayError`. */
  static after(replay: Replay): Simulation {
    const timeline = readReplay(replay);
    const simulation = new Simulation(playTimeline(timeline));
    timeline.actions.forEach((input, index) => simulation.#recorder.add(timeline.times[index]!, input));
    return simulation;
  }

  get state(): GameState {
    return this.#state;
  }

  get replay(): Replay {
    return this.#recorder.until(this.#state.timeMs);
  }

  get inputCount(): number {
    return this.#recorder.count;
  }

  /** A replay holds no more, so the game has to end here. */
  get isFull(): boolean {
    return this.#state.timeMs >= MAX_MS || this.#recorder.count >= MAX_INPUTS;
  }

  /** Until the next fall or lock; Infinity if nothing will happen unprompted. */
  get msToChange(): number {
    return nextDeadline(this.#state) ?? Infinity;
  }

  /** A copy that plays on by itself. To undo is to go back to one. */
  fork(): Simulation {
    const fork = new Simulation(this.#state);
    fork.#recorder = this.#recorder.fork();
    fork.#timerLockMs = this.#timerLockMs;
    return fork;
  }

  /** Whether that is a hard drop so soon after a lock by timer that it was meant for the piece before. */
  isLateDrop(input: Input, guardMs: number): boolean {
    return input === 'hardDrop' && this.#state.timeMs - this.#timerLockMs < guardMs;
  }

  /** Plays a move or an attack now. One that changes nothing is not recorded. */
  apply(input: Input): void {
    const before = this.#state;
    this.#state = applyInput(before, input);
    if (this.#state !== before) this.#recorder.add(before.timeMs, input);
  }

  /** Plays on to a game time, one deadline at a time, so that `stepped` sees every lock. */
  advanceTo(timeMs: number, stepped?: (before: GameState) => void): void {
    const end = Math.min(timeMs, MAX_MS);
    while (this.#state.timeMs < end && !this.#state.over) {
      const before = this.#state;
      this.#state = advance(before, Math.min(end - before.timeMs, this.msToChange));
      if (this.#state.pieces !== before.pieces) this.#timerLockMs = this.#state.timeMs;
      stepped?.(before);
    }
  }
}
