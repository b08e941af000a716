import { Turn } from '../../src/bot/turn.js';
import { addGarbage, advance, createGame, step } from '../../src/engine.js';

export const versusGame = (seed, options = {}) =>
  createGame({ rules: 'modern', versus: true, seed, ...options });

/** Lets the bot play the falling piece. */
export function playTurn(state, level) {
  const turn = new Turn(state, level);
  while (turn.dueAt < Infinity) state = step(advance(state, turn.dueAt - state.timeMs), turn.take());
  return state;
}

/** A round between two bots. The winner is 0 or 1, or null if both top out at once. */
export function playRound(levels, seed) {
  let states = levels.map(() => versusGame(seed));
  const turns = states.map((state, seat) => new Turn(state, levels[seat]));
  for (;;) {
    const now = Math.min(...turns.map((turn) => turn.dueAt));
    const moved = states.map((before, seat) => {
      const state = advance(before, now - before.timeMs);
      return turns[seat].dueAt === now ? step(state, turns[seat].take()) : state;
    });
    if (moved.some((state) => state.over)) {
      return { winner: moved.every((state) => state.over) ? null : Number(moved[0].over), states: moved };
    }
    const attacks = moved.map((state, seat) => state.sent - states[seat].sent);
    states = moved.map((state, seat) => addGarbage(state, attacks[1 - seat]));
    for (const [seat, state] of states.entries()) {
      if (turns[seat].dueAt === Infinity) turns[seat] = new Turn(state, levels[seat]);
    }
  }
}
