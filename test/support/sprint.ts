// A 40-line sprint as a person would time it.
import { planMoves } from '../../src/bot/planner.js';
import { createGame } from '../../src/engine/index.js';
import { Simulation } from '../../src/replay/simulation.js';
import { entryOf } from '../../src/scores/model/entry.js';

const SEED = '3f9c1e7ab04d5826c7e1a9f03b6d4852';

/** The bot's moves, each 40–300 ms after the last, with up to a second more before each piece. */
export function sprint(name: string) {
  const simulation = new Simulation(createGame({ rules: 'modern', goal: 'lines:40', seed: SEED }));
  let random = 1;
  const upTo = (most: number) => (random = (random * 48271) % 2147483647) % most;
  while (!simulation.state.over) {
    for (const [index, move] of planMoves(simulation.state).entries()) {
      simulation.advanceTo(simulation.state.timeMs + 40 + upTo(260) + (index ? 0 : upTo(1000)), () => {});
      simulation.apply(move);
    }
  }
  return { ...entryOf(simulation.state, SEED, name, '2027-01-01T00:00:00.000Z'), replay: simulation.replay };
}
