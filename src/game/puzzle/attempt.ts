import type { Action, GameState } from '../../engine/index.js';
import { History } from '../../replay/history.js';
import { Simulation } from '../../replay/simulation.js';

/** The player's try at a puzzle, which can be taken back a piece at a time. Undo takes back no time. */
export class Attempt {
  readonly #history: History;

  constructor(first: GameState) {
    this.#history = new History(new Simulation(first));
  }

  get state(): GameState {
    return this.#history.simulation.state;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** Only the clock shows it, since nothing falls. */
  wait(ms: number): void {
    this.#history.simulation.advanceTo(this.state.timeMs + ms);
  }

  act(action: Action): void {
    this.#history.simulation.apply(action);
    this.#history.stepped();
  }

  undo(): void {
    const { timeMs } = this.state;
    this.#history.undo();
    this.#history.simulation.advanceTo(timeMs);
  }

  restart(): void {
    this.#history.rewind();
  }
}
