import { createGame } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import type { Timeline } from './format.js';
import { Simulation } from './simulation.js';

/** A moment in a replay. Time alone does not say which, since one millisecond can hold several pieces. */
export interface Moment {
  readonly state: GameState;
  readonly nextInput: number;
}

const compare = (one: Moment, other: Moment) =>
  one.state.timeMs - other.state.timeMs || one.nextInput - other.nextInput;

/** The start, and the moment after each input, fall and lock. */
function* momentsOf({ options, times, actions, timeMs }: Timeline): Generator<Moment, undefined> {
  const simulation = new Simulation(createGame(options));
  for (let nextInput = 0; nextInput <= times.length; nextInput++) {
    yield { state: simulation.state, nextInput };
    const states: GameState[] = [];
    simulation.advanceTo(times[nextInput] ?? timeMs, () => states.push(simulation.state));
    for (const state of states) yield { state, nextInput };
    if (nextInput < times.length) simulation.apply(actions[nextInput]!);
  }
}

/** A replay's start, and the moments at which its pieces enter. It plays the replay once, and only as far as it is asked. */
export class PieceEntries {
  readonly #moments: Iterator<Moment, undefined>;
  readonly #found: Moment[];

  constructor(timeline: Timeline) {
    this.#moments = momentsOf(timeline);
    this.#found = [this.#moments.next().value!];
  }

  /** The start, if there is no other. */
  before(moment: Moment): Moment {
    this.#findPast(moment);
    return this.#found.findLast((entry) => compare(entry, moment) < 0) ?? this.#found[0]!;
  }

  after(moment: Moment): Moment | undefined {
    this.#findPast(moment);
    return this.#found.find((entry) => compare(entry, moment) > 0);
  }

  #findPast(moment: Moment): void {
    for (let last; compare((last = this.#found.at(-1)!), moment) <= 0;) {
      const { done, value } = this.#moments.next();
      if (done) return;
      const { piece, pieces, over } = value.state;
      if (piece && !over && (pieces !== last.state.pieces || !last.state.piece)) this.#found.push(value);
    }
  }
}
