import type { GameState, RulesName } from '../../engine/index.js';
import { createPuzzle } from '../../engine/puzzle.js';
import { RULE_SETS } from '../../engine/rules/index.js';
import type { Position } from '../../position/position.js';
import { flawOf } from './flaw.js';
import { isReached, readGoal, type PuzzleGoal } from './goal.js';
import { piecesOf } from './pieces.js';
import { firstStack, placementOn, playOut } from './solution.js';

/** Rows above the highest cell, in which pieces enter and turn. */
const ROOM = 6;
export const MAX_ROWS = 40;

/** What the author asks of a position. */
export interface PuzzleTask {
  readonly rules: RulesName;
  readonly hold: boolean;
  readonly rows?: number;
  readonly queue?: unknown;
  readonly goal?: unknown;
}

export interface PuzzleSetup {
  readonly first: GameState;
  readonly goal: PuzzleGoal;
  /** The solution's steps; none if it has no solution. */
  readonly solution: readonly GameState[];
  /** Searches for why it cannot be solved, or its solution not be followed. It plays all the same. */
  readonly findFlaw: () => string | undefined;
}

/** It throws an error that names the cause if the puzzle cannot be played. */
export function setUpPuzzle(position: Position, task: PuzzleTask): PuzzleSetup {
  const { columns, played } = position;
  const { rules } = task;
  const stack = firstStack(position);
  const placements = played?.flatMap((page) => placementOn(page) ?? []) ?? [];
  const height = Math.max(stack.length, ...placements.map(({ bounds }) => bounds.top + 1));
  const rows = task.rows ?? Math.min(MAX_ROWS, height + ROOM);
  if (height >= rows) throw new Error(`The puzzle is ${height} rows high, and needs more than ${rows} rows.`);

  const hold = task.hold && RULE_SETS[rules].extraActions.includes('hold');
  const pieces = piecesOf(position, task.queue, rules, hold);
  const options = { rules, columns, rows, stack, hold, ...pieces };
  const solution = placements.length ? playOut(createPuzzle(options), placements) : [];
  const goal = readGoal(task.goal, solution.at(-1));
  if (goal.kind === 'tspin' && !RULE_SETS[rules].spin) {
    throw new Error(`The rules ${rules} have no T-spins. Use rules="modern".`);
  }
  const count = pieces.queue.length + (pieces.held ? 1 : 0);
  if (goal.kind === 'match' && count < placements.length) {
    throw new Error(`The solution takes ${placements.length} pieces, and the queue has ${count}.`);
  }
  const first = createPuzzle({ ...options, isSolved: (state) => isReached(goal, state) });
  if (first.over) throw new Error('The stack leaves no room for the first piece. Give the puzzle more rows.');
  return { first, goal, solution, findFlaw: () => flawOf(first, goal, placements) };
}
