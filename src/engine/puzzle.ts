import { NEXT_COUNT, nextColour } from './dealing.js';
import { createGame } from './game.js';
import { ParsedGoal } from './goal.js';
import { end, enter } from './lifecycle.js';
import type { GameOptions } from './options.js';
import { floating } from './rules/gravity.js';
import type { Locking } from './rules/rule-set.js';
import { SHAPES, type Shape } from './shapes.js';
import { draftOf, type Draft, type GameState } from './state.js';

export interface PuzzleOptions extends Pick<GameOptions, 'rules' | 'columns' | 'rows' | 'stack' | 'queue'> {
  /** False takes the move away. */
  readonly hold?: boolean;
  /** A piece that is in the hold from the start. */
  readonly held?: Shape | null;
  /** Asked at each lock, once the rows have gone. */
  readonly isSolved?: (state: GameState) => boolean;
}

class PuzzleGoal extends ParsedGoal {
  override readonly holdsLevel = true;

  constructor(readonly isSolved: (state: GameState) => boolean) {
    super();
  }

  override isReached(state: GameState): boolean {
    return this.isSolved(state);
  }
}

const onlyHardDropLocks: Locking = {
  ...floating,
  entered(game) {
    floating.entered(game);
    // The last piece has nothing to change places with.
    if (!game.held && !game.next.length) game.canHold = false;
  },
};

/** The queue, then the held piece, and then the game is lost. */
function supplyWhatIsLeft(game: Draft): void {
  const { held, heldColour, next, options } = game;
  if (next[0]) {
    const colour = nextColour(game, 0);
    game.dealt++;
    game.next = [...options.queue.slice(game.dealt - NEXT_COUNT, game.dealt)] as Shape[];
    enter(game, next[0], colour);
  } else if (held) {
    game.held = null;
    enter(game, held, heldColour);
  } else {
    end(game, 'topout');
  }
}

/**
 * A game without gravity and with only the pieces of its queue. `step` plays it like any other, and it ends
 * with `goal` once solved, or else with `topout`. Its rules are not in its options, so it has no replay.
 */
export function createPuzzle({
  hold = true,
  held = null,
  isSolved = () => false,
  ...options
}: PuzzleOptions): GameState {
  const game = draftOf(createGame({ ...options, spawn: 'manual' }));
  const { rules, seed } = game.setup;
  game.setup = {
    seed,
    goal: new PuzzleGoal(isSolved),
    rules: {
      ...rules,
      extraActions: rules.extraActions.filter((action) => hold || action !== 'hold'),
      locking: onlyHardDropLocks,
      supply: supplyWhatIsLeft,
      // Points for a soft drop would have the goal judged between locks.
      softDropPoints: 0,
    },
  };
  game.options = { ...game.options, spawn: 'auto' };
  game.spawn = 'auto';
  game.held = held;
  game.heldColour = held ? SHAPES.indexOf(held) : 0;
  game.next = game.next.slice(0, game.options.queue.length);
  supplyWhatIsLeft(game);
  return game;
}
