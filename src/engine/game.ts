import type { Action, GravitySwitch, Input } from './actions.js';
import { deal, NEXT_COUNT } from './dealing.js';
import { dig } from './dig.js';
import { parseGoal } from './goal.js';
import { enterNext, place } from './lifecycle.js';
import { perform } from './moves.js';
import { quote, readOptions, type GameOptions } from './options.js';
import { switchGravity } from './practice.js';
import { seedOf } from './random.js';
import { RULE_SETS } from './rules/index.js';
import { formOf, type Shape } from './shapes.js';
import { stackOf } from './stack.js';
import { draftOf, type Draft, type GameState } from './state.js';
import { Tetromino } from './tetromino.js';
import { deadlineOf, runUntil } from './time.js';
import { canReceive, exchange, MAX_INCOMING, receive } from './versus.js';

/** Starts a game. A bad option throws an error that names it. */
export function createGame(given?: GameOptions): GameState {
  const options = readOptions(given);
  const rules = RULE_SETS[options.rules];
  const next: Shape[] = [];
  const game: Draft = {
    score: 0,
    lines: 0,
    tetrises: 0,
    level: options.startLevel,
    pieces: 0,
    dug: 0,
    incoming: 0,
    sent: 0,
    timeMs: 0,
    over: false,
    ending: null,
    piece: null,
    next,
    held: null,
    canHold: true,
    spin: 'none',
    spawn: options.spawn,
    lastLock: null,
    options,
    setup: {
      rules,
      seed: seedOf(options.seed),
      goal: parseGoal(options.goal),
      ...(options.versus && { exchange }),
    },
    stack: stackOf(options.stack, options.columns),
    heldColour: 0,
    dealt: 0,
    bag: 0,
    dueAt: 0,
    turns: 0,
    clearStreak: 0,
    chained: false,
    resting: false,
    touchedDown: false,
    resetsLeft: 0,
    lowestRow: 0,
    upwardKicks: 0,
    queued: [],
    holes: 0,
    lastHole: 0,
  };
  if (options.gravity === 'off') switchGravity(game, false);
  dig(game, []);
  while (next.length < NEXT_COUNT) next.push(deal(game));

  if (options.piece) {
    const { shape, rotation = 0, left, bottom } = options.piece;
    const form = formOf(shape, shape === 'O' ? 0 : rotation);
    place(game, new Tetromino(form, rules.colour(game, shape, -1), left - form.left, bottom - form.bottom));
  } else if (game.spawn === 'auto') {
    enterNext(game);
  }
  return game;
}

function after(state: GameState, input: Action | GravitySwitch): GameState {
  const game = draftOf(state);
  return perform(game, input) ? game : state;
}

/** An action that does not fit, or that the rule set lacks, gives back the same state object. */
export function step(state: GameState, action: Action): GameState {
  return after(state, action);
}

/** Lets whole milliseconds pass. `advance(a)` then `advance(b)` equals `advance(a + b)`. */
export function advance(state: GameState, ms: number): GameState {
  if (!Number.isSafeInteger(ms) || ms < 0) {
    throw new RangeError(`advance() takes whole milliseconds, 0 or more, not ${quote(ms)}.`);
  }
  if (ms === 0 || state.over) return state;
  const game = draftOf(state);
  runUntil(game, game.timeMs + ms);
  return game;
}

/** Milliseconds until something happens unprompted, or null if nothing will. */
export function nextDeadline(state: GameState): number | null {
  const deadline = deadlineOf(state);
  return deadline === Infinity ? null : deadline - state.timeMs;
}

/** Queues an attack in a versus game. With 0 rows, or once the game is over, it gives back the same state. */
export function addGarbage(state: GameState, rows: number): GameState {
  if (!state.options.versus) throw new RangeError('addGarbage() needs a game with the option versus: true.');
  if (rows === 0 || state.over) return state;
  if (!canReceive(state, rows)) {
    throw new RangeError(`addGarbage() takes whole rows, up to ${MAX_INCOMING} waiting, not ${quote(rows)}.`);
  }
  const game = draftOf(state);
  receive(game, rows);
  return game;
}

/** Plays one input of a replay. */
export function applyInput(state: GameState, input: Input): GameState {
  return typeof input === 'number' ? addGarbage(state, input) : after(state, input);
}
