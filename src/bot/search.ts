import type { Shape } from '../engine/shapes.js';
import type { GameState } from '../engine/state.js';
import { Beam, type Line } from './beam.js';
import type { Level } from './levels.js';
import { placementsOf } from './placements.js';
import { positionAfter, positionOf } from './position.js';
import { after, routesFrom, type Move } from './routes.js';

/** As many as a person sees under the `modern` rules. */
const PREVIEWS = 5;

/** Offers each way to go on with that shape, leaving `spare` for later. */
function extend(
  { position, moves }: Line,
  shape: Shape,
  spare: Shape | null,
  level: Level,
  beam: Beam,
): void {
  for (const placement of placementsOf(position.well, shape, level.skilled)) {
    beam.offer(positionAfter(position, placement, spare), moves);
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
  const firstSpare = holding ? (game.held ?? coming.shift()!) : null;
  const position = positionOf(game);

  let beam = new Beam(level.width);
  for (const stage of holding ? [start, holding] : [start]) {
    const spare = stage === start ? firstSpare : game.piece!.shape;
    for (const { placement, moves } of routesFrom(stage, level)) {
      beam.offer(positionAfter(position, placement, spare), moves);
      yield;
    }
  }

  for (const shape of coming.slice(0, level.depth - 1)) {
    const { lines } = beam;
    beam = new Beam(level.width);
    for (const line of lines) {
      const { spare } = line.position;
      extend(line, shape, spare, level, beam);
      yield;
      if (spare && spare !== shape) extend(line, spare, shape, level, beam);
      yield;
    }
  }
  const slips = game.pieces % level.slipEvery === level.slipEvery - 1;
  return beam.lines.at(slips ? -1 : 0)!.moves;
}
