/** The fewest presses that bring a piece to its place, by search. */
import { step, type Action, type GameState, type Tetromino } from '../../engine/index.js';
import { hasGravity } from '../../engine/practice.js';
import { floating } from '../../engine/rules/gravity.js';
import { isFilled, stackOf } from '../../engine/stack.js';
import { draftOf } from '../../engine/state.js';
import type { Settings } from '../../settings/settings.js';
import type { Steering } from './tally.js';

type Handling = Pick<Settings, 'actions' | 'das' | 'arr'>;

/** Without the half turn, so that a player who never uses that key has no fault. */
const TAPS: readonly Action[] = ['left', 'right', 'rotateCw', 'rotateCcw'];
/** A quick player's tap. */
const TAP_MS = 100;

/** Equal for two pieces that land on the same cells. */
function landingOf({ cells, bounds }: Tetromino): string {
  return cells.map(([x, y]) => [x, y - bounds.bottom]).join(' ');
}

function inOpenWell(state: GameState, piece: Tetromino): GameState {
  const game = draftOf(state);
  game.piece = piece;
  game.stack = stackOf([], state.options.columns);
  game.setup = { ...game.setup, rules: { ...game.setup.rules, locking: floating } };
  return game;
}

function heldToWall(state: GameState, direction: Action): GameState {
  const next = step(state, direction);
  return next === state ? state : heldToWall(next, direction);
}

/** A tap, a hold to the wall and a turn cost 1 each. Null if the moves cannot reach that place. */
export function fewestPresses(
  state: GameState,
  entered: Tetromino,
  locked: Tetromino,
  actions: readonly Action[],
): number | null {
  const taps = TAPS.filter((action) => actions.includes(action));
  const holds = taps.filter((action) => action === 'left' || action === 'right');
  const wanted = landingOf(locked);
  const seen = new Set<string>();
  const isNew = ({ piece }: GameState) => {
    const place = `${piece!.x} ${piece!.rotation}`;
    return !seen.has(place) && !!seen.add(place);
  };
  let reached = [inOpenWell(state, entered)];
  for (let presses = 0; reached.length > 0; presses++) {
    if (reached.some(({ piece }) => landingOf(piece!) === wanted)) return presses;
    reached = reached
      .flatMap((from) => [
        ...taps.map((tap) => step(from, tap)),
        ...holds.map((hold) => heldToWall(from, hold)),
      ])
      .filter(isNew);
  }
  return null;
}

function isUnderRoof({ stack }: GameState, { cells }: Tetromino): boolean {
  return cells.some(([x, y]) => stack.filled.some((_, row) => row > y && isFilled(stack, x, row)));
}

/** Until a piece that has just entered would reach the top of the stack. */
function msInTheOpen(state: GameState): number {
  if (!hasGravity(state)) return Infinity;
  const { options, stack, setup, level } = state;
  return ((options.rows - 2 - stack.filled.length) * setup.rules.fallPeriod(level)) / options.speed;
}

/** A false alarm annoys more than a missed fault, so it gives null wherever the short way may have been closed. */
export function extraPressesOf(
  { entered, steps, locked, before }: Steering,
  { actions, das, arr }: Handling,
): number | null {
  const { rows, columns } = before.options;
  if (locked.bounds.top >= rows - 2 || isUnderRoof(before, locked)) return null;
  const fewest = fewestPresses(before, entered, locked, actions);
  if (fewest === null || msInTheOpen(before) < das + (arr * columns) / 2 + fewest * TAP_MS) return null;
  return Math.max(0, steps - fewest);
}
