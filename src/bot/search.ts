import type { Shape } from '../engine/shapes.js';
import type { GameState } from '../engine/state.js';
import type { Level } from './levels.js';
import { placementsOf } from './placements.js';
import { positionAfter, positionOf, type Position } from './position.js';
import { after, routesFrom, type Move } from './routes.js';

/** As many as a person sees under the `modern` rules. */
const PREVIEWS = 5;
const POSITIONS_A_SLICE = 8;

/** A position, and the moves of the falling piece that lead towards it. */
interface Line {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** Two orders of the same placements give the same position, which is worth following only once. */
function best(lines: Line[], count: number): Line[] {
  const isSame = (a: Position, b?: Position) => a.worth === b?.worth && a.spare === b.spare;
  return lines
    .sort((a, b) => b.position.worth - a.position.worth)
    .filter((line, index) => !isSame(line.position, lines[index - 1]?.position))
    .slice(0, count);
}

/** Adds each line that goes on with that shape, and leaves `spare` for later. */
function extend(
  { position, moves }: Line,
  shape: Shape,
  spare: Shape | null,
  level: Level,
  lines: Line[],
): void {
  for (const placement of placementsOf(position.well, shape, level.skilled)) {
    lines.push({ position: positionAfter(position, placement, spare), moves });
  }
}

/**
 * A beam search: it places one piece after another, and each time keeps only the best positions. It yields
 * after each small slice of work, and returns the timed moves of the falling piece.
 */
export function* search(game: GameState, level: Level): Generator<undefined, readonly Move[]> {
  const start = { game, moves: [] };
  const holding = level.skilled && after(start, 'hold', level.moveMs);
  const coming = game.next.slice(0, PREVIEWS);
  // An empty hold works as if it held the next piece: either way, the one that is not played now is the spare.
  const spare = holding ? (game.held ?? coming.shift()!) : null;
  const position = positionOf(game);

  let lines: Line[] = [];
  for (const stage of holding ? [start, holding] : [start]) {
    const unplayed = stage === start ? spare : game.piece!.shape;
    for (const { placement, moves } of routesFrom(stage, level)) {
      lines.push({ position: positionAfter(position, placement, unplayed), moves });
    }
    yield;
  }

  for (const shape of coming.slice(0, level.depth - 1)) {
    const longer: Line[] = [];
    for (const [index, line] of best(lines, level.width).entries()) {
      if (index % POSITIONS_A_SLICE === 0) yield;
      const { spare } = line.position;
      extend(line, shape, spare, level, longer);
      if (spare && spare !== shape) extend(line, spare, shape, level, longer);
    }
    lines = longer;
    yield;
  }
  return best(lines, 1)[0]!.moves;
}
