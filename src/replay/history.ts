import { createGame } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import type { Timeline } from './format.js';
import { Simulation } from './simulation.js';

/** A game that can be taken back, and played on again, a piece at a time. Each takes the same time however long it is. */
export class History {
  /** The game as it stands. Tell `stepped` of each of its steps. */
  simulation: Simulation;
  /** The game as each piece entered, the undone ones too. */
  readonly #entries: Simulation[];
  /** Which of those is the present piece's. */
  #place = 0;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
    this.#entries = [simulation.fork()];
  }

  /** Goes on where a timeline ends, with all its pieces to take back. */
  static after({ options, times, actions, timeMs }: Timeline): History {
    const history = new History(new Simulation(createGame(options)));
    const { simulation } = history;
    const stepped = () => history.stepped();
    times.forEach((time, index) => {
      simulation.advanceTo(time, stepped);
      simulation.apply(actions[index]!);
      stepped();
    });
    simulation.advanceTo(timeMs, stepped);
    return history;
  }

  /** The game as each piece so far entered, and the present one last. */
  get entered(): GameState[] {
    return this.#entries.slice(0, this.#place + 1).map(({ state }) => state);
  }

  get canUndo(): boolean {
    return this.#place > 0 || this.simulation.inputCount > this.#entry.inputCount || this.#hasEndedSince;
  }

  get canRedo(): boolean {
    return this.#place < this.#entries.length - 1;
  }

  get #entry(): Simulation {
    return this.#entries[this.#place]!;
  }

  /** Without a lock, as when a hold brings a piece that has no room. */
  get #hasEndedSince(): boolean {
    return this.simulation.state.over && !this.#entry.state.over;
  }

  /** A lock takes the place of all that was undone. */
  stepped(): void {
    if (this.simulation.state.pieces !== this.#entry.state.pieces)
      this.#entries.splice(++this.#place, Infinity, this.simulation.fork());
  }

  /** Takes back the last piece, or with none locked the moves so far. */
  undo(): void {
    this.#goTo(this.#hasEndedSince ? this.#place : Math.max(0, this.#place - 1));
  }

  redo(): void {
    if (this.canRedo) this.#goTo(this.#place + 1);
  }

  rewind(): void {
    this.#goTo(0);
  }

  #goTo(place: number): void {
    this.#place = place;
    this.simulation = this.#entry.fork();
  }
}
