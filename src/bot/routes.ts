import type { Action } from '../engine/actions.js';
import { advance, step } from '../engine/game.js';
import type { GameState } from '../engine/state.js';
import { ghost } from '../engine/views.js';
import type { Level } from './levels.js';
import type { Placement } from './well.js';

export interface Move {
  /** In game time. */
  readonly atMs: number;
  readonly action: Action;
}

/** The moves, ending with a hard drop, that lock a piece in that place. */
export interface Route {
  readonly placement: Placement;
  readonly moves: readonly Move[];
}

/** A game part of the way along a route. */
interface Stage {
  readonly game: GameState;
  readonly moves: readonly Move[];
}

// Turns come first, while the piece still has room for them.
const PLAIN_ACTIONS: Action[] = ['rotateCw', 'rotateCcw', 'left', 'right'];
const SKILLED_ACTIONS: Action[] = [...PLAIN_ACTIONS, 'rotate180', 'softDrop'];
/** A held soft drop repeats this many times as fast as other moves. */
const SOFT_DROP_RATE = 8;

/** The stage after an action and the wait for the next. Undefined if it did nothing, or the piece has locked. */
export function after({ game, moves }: Stage, action: Action, waitMs: number): Stage | undefined {
  const moved = step(game, action);
  if (moved === game) return;
  const later = advance(moved, waitMs);
  if (later.over || later.pieces !== game.pieces) return;
  return { game: later, moves: [...moves, { atMs: game.timeMs, action }] };
}

function afterFullSoftDrop(stage: Stage, moveMs: number): Stage | undefined {
  const lower = after(stage, 'softDrop', Math.ceil(moveMs / SOFT_DROP_RATE));
  return lower && (afterFullSoftDrop(lower, moveMs) ?? lower);
}

function landingOf(game: GameState): Placement {
  const { form, x, y } = ghost(game)!;
  return {
    form,
    left: x + form.left,
    bottom: y + form.bottom,
    spin: y === game.piece!.y ? game.spin : 'none',
  };
}

/** The shortest route to each place. They are tried on the engine at the bot's pace, so gravity spoils none. */
export function* routesFrom(start: Stage, { moveMs, skilled }: Level): Generator<Route> {
  const found = new Set<string>();
  const seen = new Set<string>();
  // The loop also visits what is pushed on the way, which makes this a breadth-first search.
  const stages = [start];
  for (const stage of stages) {
    const { game, moves } = stage;
    const placement = landingOf(game);
    const { form, left, bottom, spin } = placement;
    // In the air, a piece has the same choices at any height above one landing place.
    const stageKey = `${form.rotation} ${left} ${bottom} ${spin} ${game.resting}`;
    if (seen.has(stageKey)) continue;
    seen.add(stageKey);

    const cellsKey = `${form.masks.join()} ${left} ${bottom} ${spin}`;
    if (!found.has(cellsKey)) {
      found.add(cellsKey);
      yield { placement, moves: [...moves, { atMs: game.timeMs, action: 'hardDrop' }] };
    }
    for (const action of skilled ? SKILLED_ACTIONS : PLAIN_ACTIONS) {
      const next = action === 'softDrop' ? afterFullSoftDrop(stage, moveMs) : after(stage, action, moveMs);
      if (next) stages.push(next);
    }
  }
}
