import { PACE_MS, planMoves } from '../src/bot/planner.ts';
import { advance, createGame, step } from '../src/engine.ts';
import { ReplayRecorder } from '../src/replay/recorder.ts';

/** The bot's game of that many minutes, at over eight inputs a second, and its score. */
export function recordGame(rules, minutes) {
  let state = createGame({ rules, seed: 'bench' });
  const recorder = new ReplayRecorder(state.options);
  while (state.timeMs < minutes * 60_000) {
    if (state.over) throw new Error(`The bot lost its ${rules} game after ${state.timeMs} ms.`);
    const [action] = planMoves(state);
    recorder.add(state.timeMs, action);
    state = advance(step(state, action), PACE_MS);
  }
  return { replay: recorder.until(state.timeMs), score: state.score };
}
