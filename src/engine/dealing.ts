import type { Shape } from './shapes.js';
import type { Draft, GameState } from './state.js';

export const NEXT_COUNT = 6;

/** The shape that joins the end of `next`: from the preset queue while that lasts, then from the dealer. */
export function deal(game: Draft): Shape {
  const { queue } = game.options;
  const shape = game.dealt < queue.length ? (queue[game.dealt] as Shape) : game.setup.rules.dealer(game);
  game.dealt++;
  return shape;
}

export function nextColour(game: GameState, place: number): number {
  return game.setup.rules.colour(game, game.next[place]!, game.dealt - NEXT_COUNT + place);
}
